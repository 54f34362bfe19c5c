import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Prose } from "../../ui/rich-text.tsx";
import { Section } from "../../ui/section.tsx";
import { Slides } from "../../ui/slides.tsx";
import "./carousel.css";

export default function Carousel({ block }: BlockProps<"carousel">): ReactNode {
  const { label, variant = "pictures", perView, autoplayMs } = block;
  const slides = block.slides.map(({ image, title, text }, index) => (
    <figure key={index} className="card carousel-slide" data-variant={variant}>
      {image && <Picture {...image} />}
      {variant === "quotes" && text && (
        <blockquote>
          <Prose text={text} />
        </blockquote>
      )}
      <figcaption>
        <strong>{title}</strong>
        {variant !== "quotes" && <Prose text={text} />}
      </figcaption>
    </figure>
  ));
  return (
    <Section block={block}>
      <Slides id={block.id} label={label} slides={slides} perView={perView} autoplayMs={autoplayMs} />
    </Section>
  );
}
