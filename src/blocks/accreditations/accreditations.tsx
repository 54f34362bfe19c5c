import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { usePage, useSite } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import { fillGaps } from "../../model/content/wording.ts";
import { type Accreditation, citeAccreditation } from "../../model/lab/accreditation.ts";
import { writtenDate } from "../../model/time/calendar.ts";
import { FactList } from "../../ui/fact-list.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Link } from "../../ui/link.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Section } from "../../ui/section.tsx";
import { ScopeTable } from "./scope-table.tsx";
import "./accreditations.css";

function AccreditationCard({
  name,
  standard,
  body,
  number,
  scope,
  symbol,
  certificate,
  until,
}: Accreditation): ReactNode {
  const { labels, calendar } = useSite();
  const words = labels.accreditation;
  const facts = [
    { label: words.standard, value: name && standard },
    { label: words.body, value: body },
    { label: words.number, value: number },
    { label: words.until, value: until && writtenDate(calendar, new Date(until)) },
  ].filter(({ value }) => value);
  return (
    <li className="card accreditation">
      {symbol && <Picture src={symbol} alt={[body, number].filter(Boolean).join(" ")} shownAt={160} />}
      <Heading className="card-title">{name ?? standard}</Heading>
      {scope && <p className="side-text">{scope}</p>}
      {facts.length > 0 && <FactList className="pairs" facts={facts} />}
      {certificate && (
        <Link href={certificate.href} className="text-link" download="">
          <Icon icon="download" />
          <span>{`${words.certificate} (${certificate.extension.toUpperCase()})`}</span>
          <span className="visually-hidden">{`: ${name ?? standard}`}</span>
        </Link>
      )}
    </li>
  );
}

export default function Accreditations({ block }: BlockProps<"accreditations">): ReactNode {
  const { accreditations = [], labels } = useSite();
  const { scope = [] } = usePage();
  const tables = [
    ...accreditations.map((each) => ({
      mark: each.id,
      caption: fillGaps(labels.accreditation.scope, {
        name: [each.name, citeAccreditation(each)].filter(Boolean).join(", "),
      }),
    })),
    { mark: true, caption: labels.accreditation.scopeOfAny },
  ];
  return (
    <Section block={block}>
      {accreditations.length > 0 && (
        <ul className="grid">
          {accreditations.map((each) => (
            <AccreditationCard key={each.id} {...each} />
          ))}
        </ul>
      )}
      {tables.map(({ mark, caption }, index) => (
        <ScopeTable
          key={index}
          caption={caption}
          tests={scope.filter(({ accredited }) => accredited === mark)}
        />
      ))}
    </Section>
  );
}
