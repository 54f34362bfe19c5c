import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { usePage } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import type { BlockOf } from "../../model/content/fields.ts";
import { Aliases } from "../../ui/aliases.tsx";
import { DataTable } from "../../ui/data-table.tsx";
import { RichFactList } from "../../ui/fact-list.tsx";
import { Actions } from "../../ui/link.tsx";
import { Picture } from "../../ui/picture.tsx";
import { QuotationButton } from "../../ui/lab/quotation-button.tsx";
import { AccreditedMark, TestFactList } from "../../ui/lab/test-facts.tsx";
import { Subtext } from "../../ui/rich-text.tsx";
import { Section } from "../../ui/section.tsx";

type Kits = BlockOf<"kit-cards">["kits"];

function KitComparison({ caption, kits }: { caption: string; kits: Kits }): ReactNode {
  const labels = new Set(kits.flatMap(({ facts = [] }) => facts.map(({ label }) => label)));
  const rows = [...labels].map((label) => [
    [label],
    ...kits.map(({ facts }) => facts?.find((fact) => fact.label === label)?.value ?? ["–"]),
  ]);
  return <DataTable caption={caption} columns={["", ...kits.map(({ name }) => name)]} rows={rows} />;
}

export default function KitCards({ block }: BlockProps<"kit-cards">): ReactNode {
  const { kits, comparison, action } = block;
  const { askables } = usePage();
  return (
    <Section block={block}>
      <ul className="grid kit-cards">
        {kits.map(({ id, name, text, image, facts, test }) => (
          <li key={id} id={id} className="card">
            {image && <Picture {...image} className="card-picture" shownAt={400} />}
            <Heading className="card-title">
              <Aliases of={id} />
              {name}
            </Heading>
            <Subtext text={text} className="card-text" />
            {facts && !comparison && <RichFactList className="pairs" facts={facts} />}
            {test && <AccreditedMark {...test} />}
            {test && <TestFactList {...test} />}
            {askables[id] && <QuotationButton askable={askables[id]} />}
          </li>
        ))}
      </ul>
      {comparison && <KitComparison caption={comparison} kits={kits} />}
      <Actions actions={action && [action]} />
    </Section>
  );
}
