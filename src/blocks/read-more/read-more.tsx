import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useLabels } from "../../engine/contexts.ts";
import { Heading, UnderHeading } from "../../engine/heading.tsx";
import { Icon, IconBadge } from "../../ui/icon.tsx";
import { Prose } from "../../ui/rich-text.tsx";
import { Section } from "../../ui/section.tsx";
import "./read-more.css";

export default function ReadMore({ block }: BlockProps<"read-more">): ReactNode {
  const { expand, collapse } = useLabels().common;
  return (
    <Section block={block}>
      <ul className="grid read-more">
        {block.panels.map(({ title, text, more, icon }, index) => (
          <li key={index} className="card">
            <IconBadge icon={icon} />
            <Heading className="card-title">{title}</Heading>
            <UnderHeading>
              <Prose text={text} />
              {more && (
                <details id={`${block.id}_${index}`} name={block.id} suppressHydrationWarning>
                  <summary className="text-link">
                    <span className="when-closed">{expand}</span>
                    <span className="when-open">{collapse}</span>
                    <span className="visually-hidden">: {title}</span>
                    <Icon icon="chevron-down" />
                  </summary>
                  <Prose text={more} />
                </details>
              )}
            </UnderHeading>
          </li>
        ))}
      </ul>
    </Section>
  );
}
