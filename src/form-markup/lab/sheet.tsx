import type { ReactNode } from "react";
import type { Form, Wording } from "../../model/inquiry/form.ts";
import { type Offer, offerOf } from "../../model/inquiry/offers.ts";
import { answersTo, extras, isTicked, type Submission } from "../../model/inquiry/submission.ts";

export interface SheetProps {
  site: { name: string; contact: { phone: string; email: string } };
  form: Form;
  wording: Wording;
  submission: Submission;
  offers: Offer[];
  reference: string;
}

/** The rows for samples give way to a long list of tests, so that it all stays on one page. */
const rows = { most: 10, fewest: 3 };
const lettersPerLine = 70;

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
export function Sheet({ site, form, wording, submission, offers, reference }: SheetProps): ReactNode {
  const words = wording.sheet;
  const fields = form.fields.filter(({ kind }) => !["long-text", "file", "consent"].includes(kind));
  // The visitor reads this, so it has the page's words and not the mail's.
  const details = fields.flatMap(({ name, label, choices = [], choiceLabels = choices }) => {
    const answers = answersTo(name, submission.answers).map(
      (answer) => choiceLabels[choices.indexOf(answer)] ?? answer,
    );
    return answers.length > 0 ? [[label, answers.join("; ")]] : [];
  });
  if (isTicked(extras.urgent, submission.answers)) details.push([wording.urgent, "✓"]);
  const tests = submission.items.map((item) => ({ ...item, needs: offerOf(item, offers)?.needs ?? [] }));
  const lines = tests.reduce(
    (sum, { needs }) => sum + 1 + Math.floor(needs.join().length / lettersPerLine),
    0,
  );
  const blankRows = Math.max(rows.fewest, Math.min(rows.most, rows.most + 3 - Math.ceil(lines * 0.6)));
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
        <table>
          <SheetHead of={[words.test, wording.samples, words.needs]} />
          <tbody>
            {tests.map(({ name, count, needs }, index) => (
              <tr key={index}>
                <td>{name}</td>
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
          {Array.from({ length: blankRows }, (_, index) => (
            <tr key={index}>
              <td>{index + 1}</td>
              <td />
              <td />
              <td />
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
