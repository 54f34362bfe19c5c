import type { ReactNode } from "react";
import { useLabels } from "../../engine/contexts.ts";
import {
  type Accreditation,
  citeAccreditation,
  type MarkFacts,
  standingOf,
} from "../../model/lab/accreditation.ts";
import { withoutMarks } from "../../model/content/marks.ts";
import type { TestSummary } from "../../model/lab/tests.ts";
import { AccreditedMark } from "../../ui/lab/test-facts.tsx";

/** Explains each mark that the list has, and what it means to have none. */
export function Legend({
  tests,
  accreditations,
}: {
  tests: TestSummary[];
  accreditations: Accreditation[];
}): ReactNode {
  const { within, mixed, outside, unmarked } = useLabels().catalogue;
  const standings = new Set(tests.filter((test) => !test.product || standingOf(test)).map(standingOf));
  const cited = [...new Set(accreditations.map(citeAccreditation).map(withoutMarks))].join("; ");
  const marks: [MarkFacts, string][] = [
    [{ accredited: true }, cited ? `${within} ${cited}.` : within],
    [{ isMixed: true }, mixed],
    [{ accredited: false }, outside],
  ];
  const used = marks.filter(([mark]) => standings.has(standingOf(mark)));
  return (
    used.length > 0 && (
      <ul className="catalogue-legend inline-list fine-print">
        {used.map(([mark, meaning]) => (
          <li key={meaning}>
            <AccreditedMark {...mark} /> <span>{meaning}</span>
          </li>
        ))}
        {standings.has(undefined) && <li>{unmarked}</li>}
      </ul>
    )
  );
}
