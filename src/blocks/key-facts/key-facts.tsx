import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { RichFactList } from "../../ui/fact-list.tsx";
import { Section } from "../../ui/section.tsx";
import "./key-facts.css";

export default function KeyFacts({ block }: BlockProps<"key-facts">): ReactNode {
  return (
    <Section block={block}>
      <RichFactList className="key-facts" facts={block.facts} />
    </Section>
  );
}
