import { memo, type ReactNode } from "react";
import { useLabels, useSite } from "../../engine/contexts.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { anchorOfRow, isRow, type TestSummary } from "../../model/lab/tests.ts";
import { Link } from "../link.tsx";
import { QuotationButton } from "./quotation-button.tsx";
import { AccreditedMark, TestFactList } from "./test-facts.tsx";
import "./test-rows.css";

const columnNames = ["code", "standards", "turnaround", "price"] as const;

/** The columns that some test has a value for. */
export const columnsOf = (tests: TestSummary[]): (typeof columnNames)[number][] =>
  columnNames.filter((name) => tests.some((test) => test[name]?.length));

// Memoised, so that a keystroke in a long list only shows and hides its rows.
const RowContent = memo(
  ({ test, namesStandard }: { test: TestSummary; namesStandard?: boolean }): ReactNode => {
    const { code, standards, turnaround, price, sample, sampleNeeds, documents, description, action } = test;
    return (
      <>
        <div className="test-row-name">
          {isRow(test) ? (
            <span className="card-title">{test.name}</span>
          ) : (
            <Link href={test.id} className="cover-link card-title">
              {test.fullName ?? test.name}
            </Link>
          )}{" "}
          <AccreditedMark {...test} cites={namesStandard ? "standard" : undefined} />
          {description && <p className="test-row-text fine-print">{description}</p>}
          <TestFactList sample={isRow(test) ? sample : undefined} {...{ sampleNeeds, documents }} />
          {action && <Link href={action.link}>{action.label}</Link>}
        </div>
        <TestFactList {...{ code, standards, turnaround }} />
        <TestFactList price={price} className="test-row-price" />
        <QuotationButton askable={test} isQuiet />
      </>
    );
  },
);

interface Props {
  tests: TestSummary[];
  columns: ReturnType<typeof columnsOf>;
  /** Whether its tests have the ids that links name. */
  isLinked?: boolean;
  /** Whether a mark says which standard it is under. */
  namesStandard?: boolean;
  /** By default, all are shown. */
  shown?: Set<TestSummary>;
}

/** A line for each test, with its facts in columns. */
export function TestRows({ tests, columns, isLinked, namesStandard, shown }: Props): ReactNode {
  const labels = useLabels().test;
  return (
    <div className="card test-rows" data-columns={columns.join(" ")}>
      <div className="test-rows-head" aria-hidden="true">
        {(["name", ...columns] as const).map((name) => (
          <span key={name} data-fact={name}>
            {labels[name]}
          </span>
        ))}
      </div>
      <ul className="bare-list">
        {tests.map((test) => (
          <li
            key={test.id}
            id={isLinked && test.rowId ? anchorOfRow(test.rowId) : undefined}
            className="test-card test-row"
            data-group={test.parts}
            hidden={shown && !shown.has(test)}
          >
            <RowContent {...{ test, namesStandard }} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What holds for many tests of a list, and is said once. */
export function ListNotes({ tests }: { tests: TestSummary[] }): ReactNode {
  const { labels, prices } = useSite();
  const { priceNote, unstated } = labels.catalogue;
  const notes = [
    prices?.note &&
      tests.some(({ amount }) => amount !== undefined) &&
      fillGaps(priceNote, { note: prices.note }),
    tests.some(({ turnaround, product }) => !turnaround && !product) &&
      fillGaps(unstated, { words: labels.test.unknownTurnaround }),
  ].filter(Boolean);
  return notes.length > 0 && <p className="fine-print">{notes.join(" ")}</p>;
}
