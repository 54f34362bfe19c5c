// An import's plan in words, for the terminal and the editor alike.
import { formatCount, quote } from "../../problems/phrasing.ts";
import { columns, type Facts, headingOf, textOfFact } from "../table/columns.ts";
import type { ImportChoices, ImportPlan } from "./import-plan.ts";

export interface PlanSection {
  heading: string;
  lines: string[];
}

const titleOfFacts = ({ code, name }: Facts): string =>
  [code, name].map(textOfFact).filter(Boolean).join(" ");

/** A price in words has quotes, so that it cannot be taken for a number. */
const shownFact = (fact: unknown): string =>
  typeof fact === "string" ? quote(fact) : textOfFact(fact) || "nothing";

export function describePlan(plan: ImportPlan, { deletesMissing }: ImportChoices): PlanSection[] {
  const { added, changed, missing, newSectors, leftOut } = plan;
  const sections = [
    { heading: `${formatCount(newSectors.length, "sector")} to add`, lines: newSectors },
    {
      heading: `${formatCount(added.length, "test")} to add`,
      lines: added.map((facts) =>
        columns
          .flatMap((column) =>
            facts[column] === undefined
              ? []
              : column === "price"
                ? shownFact(facts.price)
                : textOfFact(facts[column]),
          )
          .join(" | "),
      ),
    },
    {
      heading: `${formatCount(changed.length, "test")} to change`,
      lines: changed.map(({ test, facts }) => {
        const parts = columns
          .filter((column) => column in facts)
          .map(
            (column) => `${headingOf(column)} ${shownFact(test.facts[column])} → ${shownFact(facts[column])}`,
          );
        return `${titleOfFacts(test.cells)}: ${parts.join("; ")}`;
      }),
    },
    {
      heading: `${formatCount(missing.length, "test")} not in the sheet, to ${deletesMissing ? "delete" : "keep"}`,
      lines: missing.map(({ cells }) => titleOfFacts(cells)),
    },
    { heading: `Left out: ${leftOut.length}`, lines: leftOut },
  ];
  return sections.filter(({ lines }) => lines.length > 0);
}

export function summarizePlan(
  { added, changed, missing, unchanged }: ImportPlan,
  { deletesMissing }: ImportChoices,
): string {
  return `${added.length} added, ${changed.length} changed, ${deletesMissing ? missing.length : 0} deleted, ${unchanged} unchanged`;
}
