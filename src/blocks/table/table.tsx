import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { DataTable } from "../../ui/data-table.tsx";
import { Prose } from "../../ui/rich-text.tsx";
import { Section } from "../../ui/section.tsx";

export default function Table({ block }: BlockProps<"table">): ReactNode {
  return (
    <Section block={block}>
      <DataTable caption={block.caption} columns={block.columns} rows={block.rows} />
      {block.note && (
        <div className="fine-print">
          <Prose text={block.note} />
        </div>
      )}
    </Section>
  );
}
