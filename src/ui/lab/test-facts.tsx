import { Fragment, type ReactNode } from "react";
import { useLabels, usePage, useSite } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import {
  accreditationOf,
  citeAccreditation,
  type MarkFacts,
  standingOf,
} from "../../model/lab/accreditation.ts";
import type { TestFacts, TestSummary } from "../../model/lab/tests.ts";
import { Icon } from "../icon.tsx";
import { Link } from "../link.tsx";
import { Picture } from "../picture.tsx";
import { QuotationButton } from "./quotation-button.tsx";
import "./test-facts.css";

type Facts = Partial<TestFacts>;

const factOrder = [
  "code",
  "standards",
  "turnaround",
  "price",
  "sample",
  "amount",
  "container",
  "transport",
  "timeLimit",
  "documents",
] as const;

/** A line never breaks between ISO and its number. */
export const keepTogether = (standard: string): string => standard.replace(/ (?=[\d<])/, "\u00a0");

export function TestFactList({
  className = "wrapping-row",
  ...props
}: Facts & { className?: string }): ReactNode {
  const { standards, turnaround, sample, sampleNeeds, code, price, amount, documents } = props;
  const { labels, prices } = useSite();
  // A standard's name is only split when it is longer than a line.
  const names = standards?.map((name, index) => (
    <Fragment key={index}>
      {index > 0 && " "}
      <span className="unbroken">{keepTogether(name) + (index < standards.length - 1 ? "," : "")}</span>
    </Fragment>
  ));
  const facts = {
    standards: names,
    turnaround,
    price: amount !== undefined && prices?.note ? `${price} ${prices.note}` : price,
    code,
    sample,
    ...sampleNeeds,
    documents: documents?.map(({ label, file }, index) => (
      <Link key={index} href={file.href} download="">
        {`${label} (${file.extension.toUpperCase()})`}
      </Link>
    )),
  };
  const stated = factOrder.filter((name) => facts[name]?.length);
  return (
    stated.length > 0 && (
      <dl className={`test-fact-list ${className}`}>
        {stated.map((name) => (
          <div key={name} data-fact={name}>
            <dt>{labels.test[name]}</dt>
            <dd>{facts[name]}</dd>
          </div>
        ))}
      </dl>
    )
  );
}

/** Says whether a test is accredited, and with `cites` also under what. */
export function AccreditedMark(props: MarkFacts & { cites?: "standard" | "all" }): ReactNode {
  const site = useSite();
  const [standing, accreditation] = [standingOf(props), props.cites && accreditationOf(props, site)];
  const cited =
    accreditation && (props.cites === "all" ? citeAccreditation(accreditation) : accreditation.standard);
  return (
    standing && (
      <p className="test-mark" data-standing={standing}>
        {standing === "accredited" && <Icon icon="check" />}
        <span>{site.labels.test[standing] + (cited ? ` · ${cited}` : "")}</span>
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
        <AccreditedMark {...test} cites="all" />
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
