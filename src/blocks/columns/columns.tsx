import type { ReactNode } from "react";
import { type BlockProps, Blocks } from "../../engine/blocks.tsx";
import { Section } from "../../ui/section.tsx";
import "./columns.css";

export default function Columns({ block }: BlockProps<"columns">): ReactNode {
  return (
    <Section block={block}>
      <div className="columns">
        {block.columns.map(({ blocks }, index) => (
          <div key={index} className="stack">
            <Blocks blocks={blocks} />
          </div>
        ))}
      </div>
    </Section>
  );
}
