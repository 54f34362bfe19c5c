import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Prose } from "../../ui/rich-text.tsx";
import { Section } from "../../ui/section.tsx";
import "./text.css";

export default function Text({ block }: BlockProps<"text">): ReactNode {
  const { markdown, file, image, imageSide } = block;
  const picture = image && (
    <Picture {...image} className={imageSide === "left" ? "text-picture on-left" : "text-picture"} />
  );
  return (
    <Section block={block} isSplit aside={picture}>
      <Prose text={markdown ?? file} />
    </Section>
  );
}
