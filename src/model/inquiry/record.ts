// What was sent, as data. The stored inquiry and the visitor's browser both keep it, and the sheet is drawn from it.
import { isRecord, listAt, asText } from "../content/json.ts";
import { withoutMarks } from "../content/marks.ts";
import type { Form, Wording } from "./form.ts";
import { type Item, mostItems, parseItem } from "./items.ts";
import { answeredLines, firstAnswer } from "./letter.ts";
import { answersTo, extras, isTicked, type Submission } from "./submission.ts";

/** An answer as the visitor read it, and as the staff do where that differs. */
export interface RecordedAnswer {
  name: string;
  /** The kind of its field. */
  kind: string;
  label: string;
  text: string;
  mailLabel?: string;
  mailText?: string;
}

export interface InquiryRecord {
  form: string;
  /** The title of a form of the site's own, in the staff's language. */
  title?: string;
  language: string;
  isUrgent: boolean;
  hasSheet: boolean;
  answers: RecordedAnswer[];
  items: Item[];
  page?: string;
  cameFrom?: string;
}

export function recordOf(
  form: Form,
  submission: Submission,
  { inquiry, language }: { inquiry: Wording; language: string },
): InquiryRecord {
  const answers = form.fields.flatMap((field) =>
    answeredLines({ fields: [field] }, submission, inquiry).map(([mailLabel, mailText]) => {
      const { name, kind, label, choices, choiceLabels } = field;
      const shown = (answer: string): string => choiceLabels?.[choices?.indexOf(answer) ?? -1] ?? answer;
      const text = choiceLabels ? answersTo(name, submission.answers).map(shown).join("; ") : mailText;
      return {
        name,
        kind,
        label: withoutMarks(label),
        text: withoutMarks(text),
        mailLabel: mailLabel === label ? undefined : withoutMarks(mailLabel),
        mailText: mailText === text ? undefined : mailText,
      };
    }),
  );
  return {
    form: form.name,
    title: form.mailTitle,
    language,
    isUrgent: isTicked(extras.urgent, submission.answers),
    hasSheet: form.hasSheet,
    answers,
    items: submission.items,
    page: firstAnswer(extras.page, submission),
    cameFrom: firstAnswer(extras.cameFrom, submission),
  };
}

function parseAnswer(value: unknown): RecordedAnswer[] {
  if (!isRecord(value)) return [];
  const [name = "", kind = "text", label = name, text, mailLabel, mailText] = [
    value.name,
    value.kind,
    value.label,
    value.text,
    value.mailLabel,
    value.mailText,
  ].map(asText);
  return text ? [{ name, kind, label, text, mailLabel, mailText }] : [];
}

/** A record may come from any caller or any storage, so nothing of its shape is taken on trust. */
export function parseRecord(value: unknown): InquiryRecord | undefined {
  if (!isRecord(value) || typeof value.form !== "string" || typeof value.language !== "string")
    return undefined;
  return {
    form: value.form,
    title: asText(value.title),
    language: value.language,
    isUrgent: value.isUrgent === true,
    hasSheet: value.hasSheet === true,
    answers: listAt(value, "answers").flatMap(parseAnswer),
    items: listAt(value, "items")
      .slice(0, 2 * mostItems)
      .flatMap(parseItem),
    page: asText(value.page),
    cameFrom: asText(value.cameFrom),
  };
}

/** The answers that the sheet prints. */
export const sheetAnswers = ({ answers, hasSheet }: InquiryRecord): RecordedAnswer[] =>
  answers.filter(({ kind }) => hasSheet && !["long-text", "file", "consent"].includes(kind));

/** What the visitor's browser keeps of a request that has arrived. */
export interface Receipt {
  reference: string;
  sentAt: number;
  record: InquiryRecord;
}

/** It holds no answer that the sheet does not need. */
export function receiptOf(reference: string, record: InquiryRecord): Receipt {
  return { reference, sentAt: Date.now(), record: { ...record, answers: sheetAnswers(record) } };
}

export function parseReceipt(value: unknown): Receipt[] {
  if (!isRecord(value)) return [];
  const [{ reference, sentAt }, record] = [value, parseRecord(value.record)];
  return record && typeof reference === "string" && typeof sentAt === "number"
    ? [{ reference, sentAt, record }]
    : [];
}
