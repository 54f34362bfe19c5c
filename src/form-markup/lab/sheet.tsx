import type { ReactNode } from "react";
import type { Wording } from "../../model/inquiry/form.ts";
import type { Item } from "../../model/inquiry/items.ts";
import { type Offer, offerOf } from "../../model/inquiry/offers.ts";
import { type InquiryRecord, sheetAnswers } from "../../model/inquiry/record.ts";
import { mostSamples, sampleCount } from "../../model/inquiry/submission.ts";

export interface SheetProps {
  site: { name: string; contact: { phone: string; email: string } };
  wording: Wording;
  offers: Offer[];
  record: InquiryRecord;
  reference: string;
}

/** Spare rows fill what is left of the first page. A test that gives no number of samples is left the fewest. */
const rows = { onFirstPage: 10, fewestSpare: 3 };
const lettersPerLine = 70;

/** The test of each row: one row for every sample that was announced, and then the spare ones. */
function sampleRows(tests: Item[], room: number): string[] {
  const announced = tests
    .flatMap((test) => Array<string>(sampleCount(test)).fill(test.name))
    .slice(0, mostSamples);
  const fewest = tests.length > 0 && tests.every(sampleCount) ? 0 : rows.fewestSpare;
  return [...announced, ...Array<string>(Math.max(fewest, room - announced.length)).fill("")];
}

function SheetHead({ of: headings }: { of: string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {headings.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}

/** What goes with the samples, on paper. */
export function Sheet({ site, wording, offers, record, reference }: SheetProps): ReactNode {
  const words = wording.sheet;
  const details = sheetAnswers(record).map(({ label, text }) => [label, text]);
  if (record.isUrgent) details.push([wording.urgent, "✓"]);
  const tests = record.items.map((item) => ({ ...item, needs: offerOf(item, offers)?.needs }));
  // A kit needs nothing sent, so its count is not one of samples.
  const sampled = tests.filter(({ needs }) => needs?.length !== 0);
  const lines = tests.reduce(
    (sum, { needs = [], terms }) =>
      sum + 1 + Math.max(terms ? 1 : 0, Math.floor(needs.join().length / lettersPerLine)),
    0,
  );
  const room = Math.min(rows.onFirstPage, rows.onFirstPage + 3 - Math.ceil(lines * 0.6));
  return (
    <section className="sheet" data-dense={lines > 16 || undefined}>
      <header>
        <div>
          <h2>{words.title}</h2>
          <p>{[site.name, site.contact.phone, site.contact.email].join(" · ")}</p>
        </div>
        <p className="sheet-reference">
          {words.reference} <strong>{reference}</strong>
        </p>
      </header>
      <dl>
        {details.map(([label, text], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {tests.length > 0 && (
        <table className="sheet-tests">
          <SheetHead of={[words.test, wording.samples, words.needs]} />
          <tbody>
            {tests.map(({ name, code, count, terms, needs = [] }, index) => (
              <tr key={index}>
                <td>{[code ? `${code}: ${name}` : name, terms].filter(Boolean).join("\n")}</td>
                <td>{count}</td>
                <td>{needs.join("\n")}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p>{words.instruction}</p>
      <table className="sheet-blanks">
        <SheetHead of={[words.sample, words.place, words.taken, words.test]} />
        <tbody>
          {sampleRows(sampled, room).map((name, index) => (
            <tr key={index}>
              <td>{index + 1}</td>
              <td />
              <td />
              <td>{name}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <footer>
        {[words.handedIn, words.received].map((role) => (
          <p key={role}>
            <strong>{role}</strong> {words.signature}
          </p>
        ))}
      </footer>
    </section>
  );
}
