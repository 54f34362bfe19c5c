import { Fragment, type ReactNode } from "react";
import { useLabels, usePage, useSite } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import type { TestFacts, TestSummary } from "../../model/lab/tests.ts";
import { FactList } from "../fact-list.tsx";
import { Icon } from "../icon.tsx";
import { Link } from "../link.tsx";
import { Picture } from "../picture.tsx";
import { QuotationButton } from "./quotation-button.tsx";
import "./test-facts.css";

type Facts = Partial<TestFacts>;

export function TestFactList(props: Facts): ReactNode {
  const { standards, turnaround, sample, sampleNeeds = {}, code, price, documents } = props;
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
  return facts.length > 0 && <FactList className="test-fact-list wrapping-row" facts={facts} />;
}

export function AccreditedMark({ accredited }: Facts): ReactNode {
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

/** A test at a glance, with the ways to ask for it. `id` is that of its tab, or "" for the page's own. */
export function TestPanel({ id, test, isPart }: { id: string; test: Facts; isPart?: boolean }): ReactNode {
  const { labels, navigation } = useSite();
  const { askables } = usePage();
  const askable = askables[id];
  const {
    product,
    sampleNeeds,
    action = { label: labels.quotation.request, link: navigation.inquiry.link },
  } = test;
  const unstated = !product && {
    turnaround: isPart ? undefined : labels.test.unknownTurnaround,
    sample: sampleNeeds ? undefined : labels.test.askFirst,
  };
  return (
    <div className={`test-panel ${isPart ? "part" : product ? "of-product" : "card"}`}>
      <TestFactList {...unstated} {...test} />
      <div className="test-order wrapping-row">
        <AccreditedMark {...test} />
        {askable && <QuotationButton askable={askable} isQuiet={Boolean(test.action)} />}
        {(!askable?.parts || test.action) && (
          <Link href={action.link} className={test.action ? "button" : "text-link"}>
            {action.label}
          </Link>
        )}
      </div>
    </div>
  );
}

export function TestCards({ tests }: { tests: TestSummary[] }): ReactNode {
  const { unknownTurnaround } = useLabels().test;
  return (
    <ul className="grid test-cards">
      {tests.map(({ sector, description, picture, sample: _onItsPage, ...test }) => (
        <li key={test.id} className="card test-card">
          <div className="test-card-head">
            <div>
              <Heading className="card-title">
                <Link href={test.id} className="cover-link">
                  {test.name}
                </Link>
              </Heading>
              <p className="eyebrow">{sector}</p>
              <AccreditedMark {...test} />
            </div>
            {picture && <Picture src={picture} shownAt={96} />}
          </div>
          <p className="card-text">{description}</p>
          <TestFactList turnaround={unknownTurnaround} {...test} />
          <QuotationButton askable={test} isQuiet />
        </li>
      ))}
    </ul>
  );
}
