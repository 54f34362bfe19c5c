import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Phrase } from "../../ui/rich-text.tsx";
import { Section } from "../../ui/section.tsx";
import "./image.css";

export default function Image({ block }: BlockProps<"image">): ReactNode {
  return (
    <Section block={block}>
      <figure className="image">
        <Picture src={block.src} alt={block.alt} width={block.width} shownAt={block.maxWidth ?? 1240} />
        {block.caption && (
          <figcaption className="fine-print">
            <Phrase text={block.caption} />
          </figcaption>
        )}
      </figure>
    </Section>
  );
}
