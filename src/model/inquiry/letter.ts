// A submission in words, for the mail, the sheet and the visitor's own e-mail.
import { type Form, forStaff, withoutFileFields, type Wording } from "./form.ts";
import { guideTotal } from "./guide-total.ts";
import type { InquiryPayload } from "./protocol.ts";
import type { Item } from "./items.ts";
import { answersTo, extras, isTicked, type Submission } from "./submission.ts";
import { fillGaps, mailtoAddress } from "../content/wording.ts";

export type Line = [label: string, text: string];

/** The protocol needs a name and a company, and a form may ask for neither. */
const notGiven = "–";

export const firstAnswer = (name: string, { answers }: Submission): string | undefined =>
  answersTo(name, answers)[0];

export const replyAddressOf = ({ fields }: Form, submission: Submission): string | undefined =>
  fields.flatMap(({ kind, name }) => (kind === "email" && firstAnswer(name, submission)) || [])[0];

/** Each field that has an answer. */
export function answeredLines(
  { fields }: Pick<Form, "fields">,
  { answers, files }: Submission,
  wording: Wording,
): Line[] {
  return fields.flatMap(({ name, kind, label, mailLabel = label }): Line[] => {
    if (kind === "consent") return [[mailLabel, isTicked(name, answers) ? wording.yes : wording.no]];
    const given =
      kind === "file"
        ? files.filter(({ field }) => field === name).map((file) => file.name)
        : answersTo(name, answers);
    return given.length > 0 ? [[mailLabel, given.join("; ")]] : [];
  });
}

export function closingLines(submission: Submission, wording: Wording): Line[] {
  const lines: [string, string | undefined][] = [
    [wording.mailUrgent, isTicked(extras.urgent, submission.answers) ? wording.yes : undefined],
    [wording.mailLanguage, wording.writtenIn],
    [wording.mailPage, firstAnswer(extras.page, submission)],
    [wording.mailCameFrom, firstAnswer(extras.cameFrom, submission)],
  ];
  return lines.flatMap(([label, text]): Line[] => (text ? [[label, text]] : []));
}

export function itemText(item: Item, wording: Wording): string {
  const { name, mailName = name, code, count, terms, mailTerms = terms } = item;
  const samples = count && `${forStaff(wording.samples, wording)}: ${count}`;
  return [code ? `${code}: ${mailName}` : mailName, samples, mailTerms].filter(Boolean).join(" – ");
}

export function senderOf(form: Form, submission: Submission): Omit<InquiryPayload, "htmlContent"> {
  const answer = (wanted: string): string | undefined =>
    form.fields.some(({ name }) => name === wanted) ? firstAnswer(wanted, submission) : undefined;
  return {
    name: answer("name") ?? replyAddressOf(form, submission) ?? notGiven,
    company: answer("company") ?? notGiven,
  };
}

export function mailSubjectOf(
  { mailSubject, mailTitle: title = "" }: Form,
  { name, company }: Omit<InquiryPayload, "htmlContent">,
): string {
  if (title && name === notGiven) return title;
  return fillGaps(company === notGiven ? mailSubject.replace(/,? *\{company\}/, "") : mailSubject, {
    title,
    name,
    company,
  });
}

/** The message as a link that opens the visitor's own e-mail program. */
export function mailtoOf(to: string, form: Form, submission: Submission, wording: Wording): string {
  const line = ([label, text]: Line): string => `${label}: ${text}`;
  const items = submission.items.map((item) => `- ${itemText(item, wording)}`);
  // Every label is there, since with scripts off nothing is filled in.
  const fields = withoutFileFields(form).fields.map((field) => {
    const [answered] = answeredLines({ fields: [field] }, submission, wording);
    return line(answered ?? [field.mailLabel ?? field.label, ""]);
  });
  const lines = [
    form.mailIntro,
    "",
    ...fields,
    ...(items.length > 0 ? ["", `${forStaff(form.itemsTitle, wording)}:`, ...items] : []),
    ...[guideTotal(submission.items, wording, true) ?? []].flat(),
    "",
    ...closingLines(submission, wording).map(line),
  ];
  return mailtoAddress(to, mailSubjectOf(form, senderOf(form, submission)), lines.join("\n"));
}
