import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { Aliases } from "../../ui/aliases.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Prose } from "../../ui/rich-text.tsx";
import { Section } from "../../ui/section.tsx";
import "./accordion.css";

export default function Accordion({ block }: BlockProps<"accordion">): ReactNode {
  const questions = block.items ?? block.faq ?? [];
  return (
    <Section block={block}>
      <div className="accordion outlined">
        {questions.map(({ id, question, answer }, index) => (
          // The browser keeps one of a name open, and the visitor may open one before the scripts arrive.
          <details
            key={id}
            id={id}
            name={block.singleOpen ? block.id : undefined}
            open={block.firstOpen && index === 0}
            suppressHydrationWarning
          >
            <summary>
              <Aliases of={id} /> {question}
              <Icon icon="chevron-down" />
            </summary>
            <Prose text={answer} />
          </details>
        ))}
      </div>
    </Section>
  );
}
