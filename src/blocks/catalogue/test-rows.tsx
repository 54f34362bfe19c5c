import type { ReactNode } from "react";
import { useLabels } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import type { TestSummary } from "../../model/lab/tests.ts";
import { QuotationButton } from "../../ui/lab/quotation-button.tsx";
import { AccreditedMark, TestFactList } from "../../ui/lab/test-facts.tsx";
import { Link } from "../../ui/link.tsx";

function TestRow({ description, sample: _onItsPage, ...test }: TestSummary): ReactNode {
  const { unknownTurnaround } = useLabels().test;
  const unstated = !test.product && !test.isPart && { turnaround: unknownTurnaround };
  return (
    <li className="test-card test-row" data-group={test.parts}>
      <div>
        <Link href={test.id} className="cover-link card-title">
          {test.fullName ?? test.name}
        </Link>
        <AccreditedMark {...test} />
        {description && <p className="test-row-text fine-print">{description}</p>}
      </div>
      <TestFactList {...unstated} {...test} />
      <QuotationButton askable={test} isQuiet />
    </li>
  );
}

/** A line for each test, under its sector. */
export function TestRows({ tests }: { tests: TestSummary[] }): ReactNode {
  const { otherSector } = useLabels().catalogue;
  return [...new Set(tests.map(({ sector }) => sector))].map((sector) => (
    <div key={sector ?? ""}>
      <Heading className="card-title">{sector ?? otherSector}</Heading>
      <ul className="card test-rows">
        {tests
          .filter((test) => test.sector === sector)
          .map((test) => (
            <TestRow key={test.id} {...test} />
          ))}
      </ul>
    </div>
  ));
}
