import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { Heading } from "../../engine/heading.tsx";
import { Aliases } from "../../ui/aliases.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Subtext } from "../../ui/rich-text.tsx";
import { Section } from "../../ui/section.tsx";
import { PagePicture } from "./page-picture.tsx";
import "./brochure.css";

export default function Brochure({ block }: BlockProps<"brochure">): ReactNode {
  return (
    <Section block={block}>
      <ol className="grid brochure">
        {block.pages.map(({ id, title, image, text }) => (
          <li key={id}>
            <PagePicture title={title} image={image} />
            <details id={id} suppressHydrationWarning>
              <summary className="text-link">
                <Aliases of={id} /> {block.textLabel}
                <span className="visually-hidden">: {title}</span>
                <Icon icon="chevron-down" />
              </summary>
              <Heading className="card-title">{title}</Heading>
              <Subtext text={text} />
            </details>
          </li>
        ))}
      </ol>
    </Section>
  );
}
