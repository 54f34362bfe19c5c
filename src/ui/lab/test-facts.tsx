import { Fragment, type ReactNode } from "react";
import { useLabels } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import type { TestFacts, TestSummary } from "../../model/lab/tests.ts";
import { FactList } from "../fact-list.tsx";
import { Icon } from "../icon.tsx";
import { Link } from "../link.tsx";
import { Picture } from "../picture.tsx";
import { QuotationButton } from "./quotation-button.tsx";
import "./test-facts.css";

type Facts = Partial<TestFacts> & { name: string };

function TestFactList({
  standards,
  turnaround,
  sample,
  sampleNeeds = {},
  code,
  price,
  documents,
}: Facts): ReactNode {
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
    { label: labels.price, value: price },
    { label: labels.code, value: code },
    { label: labels.sample, value: sample },
    ...(["amount", "container", "transport", "timeLimit"] as const).map((need) => ({
      label: labels[need],
      value: sampleNeeds[need],
    })),
    {
      label: labels.documents,
      value: documents?.map(({ label, file }, index) => (
        <Link key={index} href={file.href} download="">
          {`${label} (${file.extension.toUpperCase()})`}
        </Link>
      )),
    },
  ].filter(({ value }) => value?.length);
  return facts.length > 0 && <FactList className="test-fact-list" facts={facts} />;
}

function AccreditedMark({ accredited }: Facts): ReactNode {
  const label = useLabels().test.accredited;
  return (
    accredited && (
      <p className="accredited">
        <Icon icon="check" />
        {label}
      </p>
    )
  );
}

/** A test at a glance, with the button that adds it to a quotation. A tab's test states only what differs. */
export function TestPanel({ test, isPart }: { test: Facts; isPart?: boolean }): ReactNode {
  const { unknownTurnaround } = useLabels().test;
  return (
    <div className={isPart ? "test-panel part" : "test-panel card"}>
      <TestFactList {...test} turnaround={test.turnaround ?? (isPart ? undefined : unknownTurnaround)} />
      <div className="test-order">
        <AccreditedMark {...test} />
        <QuotationButton name={test.name} />
      </div>
    </div>
  );
}

export function TestCards({ tests }: { tests: TestSummary[] }): ReactNode {
  const { unknownTurnaround } = useLabels().test;
  return (
    <ul className="grid test-cards">
      {tests.map(({ route, sector, description, picture, sample: _onItsPage, ...test }) => (
        <li key={route} className="card test-card">
          <div className="test-card-head">
            <div>
              <Heading className="card-title">
                <Link href={route} className="cover-link">
                  {test.name}
                </Link>
              </Heading>
              <p className="eyebrow">{sector}</p>
              <AccreditedMark {...test} />
            </div>
            {picture && <Picture src={picture} shownAt={96} />}
          </div>
          <p>{description}</p>
          <TestFactList turnaround={unknownTurnaround} {...test} />
          <QuotationButton name={test.name} isQuiet />
        </li>
      ))}
    </ul>
  );
}
