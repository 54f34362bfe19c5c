import { Fragment, type ReactNode } from "react";
import { useLabels } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import type { TestFacts, TestSummary } from "../../model/lab/tests.ts";
import { FactList } from "../fact-list.tsx";
import { Link } from "../link.tsx";
import { Picture } from "../picture.tsx";
import { QuotationButton } from "./quotation-button.tsx";
import "./test-facts.css";

type Facts = Partial<TestFacts> & { name: string };

function TestFactList({ standards, turnaround, sample }: Facts): ReactNode {
  const labels = useLabels().test;
  // A standard's name is only split when it is longer than a line.
  const names = standards?.map((name, index) => (
    <Fragment key={index}>
      {index > 0 && " "}
      <span className="unbroken">
        {name.replace(/ (?=[\d<])/, "\u00a0") + (index < standards.length - 1 ? "," : "")}
      </span>
    </Fragment>
  ));
  const facts = [
    { label: labels.standards, value: names },
    { label: labels.turnaround, value: turnaround },
    { label: labels.sample, value: sample },
  ].filter(({ value }) => value?.length);
  return facts.length > 0 && <FactList className="test-fact-list" facts={facts} />;
}

/** A test at a glance, with the button that adds it to a quotation. A tab's test states only what differs. */
export function TestPanel({ test, isPart }: { test: Facts; isPart?: boolean }): ReactNode {
  const { unknownTurnaround } = useLabels().test;
  return (
    <div className={isPart ? "test-panel part" : "test-panel card"}>
      <TestFactList {...test} turnaround={test.turnaround ?? (isPart ? undefined : unknownTurnaround)} />
      <QuotationButton name={test.name} />
    </div>
  );
}

export function TestCards({ tests }: { tests: TestSummary[] }): ReactNode {
  const { unknownTurnaround } = useLabels().test;
  return (
    <ul className="grid test-cards">
      {tests.map(
        ({ route, name, sector, description, picture, standards, turnaround = unknownTurnaround }) => (
          <li key={route} className="card test-card">
            <div className="test-card-head">
              <div>
                <Heading className="card-title">
                  <Link href={route} className="cover-link">
                    {name}
                  </Link>
                </Heading>
                <p className="eyebrow">{sector}</p>
              </div>
              {picture && <Picture src={picture} shownAt={96} />}
            </div>
            <p>{description}</p>
            <TestFactList name={name} standards={standards} turnaround={turnaround} />
            <QuotationButton name={name} isQuiet />
          </li>
        ),
      )}
    </ul>
  );
}
