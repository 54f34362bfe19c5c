import { isRealDay } from "../time/calendar.ts";
import { type AskedField, type Form, longestAnswer, type Wording } from "./form.ts";
import { isEmailAddress } from "./protocol.ts";
import type { Item } from "./items.ts";
import {
  answersTo,
  type Attachment,
  extras,
  isTicked,
  mostSamples,
  sampleCount,
  type Submission,
  trimInvisible,
} from "./submission.ts";
import { fillGaps } from "../content/wording.ts";

/** The limits for all the files of one form together. */
export const fileLimits = { count: 5, size: 10 };

/** In binary megabytes, so that a file that any computer shows as 10 MB passes. */
export const mostFileBytes = fileLimits.size * 2 ** 20;

/** Nothing that holds macros or that a browser would run. */
export const fileEndings =
  "csv doc docx gif heic heif jpeg jpg ods odt pdf png rtf tif tiff txt webp xls xlsx"
    .split(" ")
    .map((ending) => `.${ending}`);

/** Each faulty field's message, keyed by the field's name, in the form's order. */
export type FormErrors = Map<string, string>;

/** What is wrong with a form's files, once the last of them is added. */
export function fileError(files: Attachment[], wording: Wording): string | undefined {
  const { name = "", size } = files.at(-1) ?? {};
  if (!fileEndings.some((ending) => name.toLowerCase().endsWith(ending)))
    return fillGaps(wording.wrongFile, { name });
  if (files.length > fileLimits.count) return fillGaps(wording.tooManyFiles, fileLimits);
  if (files.reduce((sum, file) => sum + file.size, 0) > mostFileBytes)
    return fillGaps(wording.filesTooLarge, fileLimits);
  return size === 0 ? fillGaps(wording.emptyFile, { name }) : undefined;
}

/** The first fault among the files, under the field of the file that has it. */
export function fileErrors(files: Attachment[], wording: Wording): FormErrors {
  for (const [index, { field }] of files.entries()) {
    const error = fileError(files.slice(0, index + 1), wording);
    if (error) return new Map([[field, error]]);
  }
  return new Map();
}

/** The names in a file field that have no file, as after a reload. The visitor must choose each again, or give it up. */
export const lostFiles = (name: string, { answers, files }: Omit<Submission, "items">): string[] =>
  answersTo(name, answers).filter(
    (given) => !files.some((file) => file.field === name && trimInvisible(file.name) === given),
  );

export const lostFileErrors = ({ fields }: Form, submission: Submission, wording: Wording): FormErrors =>
  new Map(
    fields.flatMap(({ name, kind }) => {
      const names = kind === "file" && lostFiles(name, submission).join(", ");
      return names ? [[name, fillGaps(wording.chooseAgain, { names })]] : [];
    }),
  );

/** Under which name the message for an item's number of samples stands. */
export const countField = (index: number): string => `${extras.itemCount}.${index}`;

function countErrors(items: Item[], wording: Wording): [string, string][] {
  let total = 0;
  return items.flatMap((item, index): [string, string][] => {
    if (!trimInvisible(item.count ?? "")) return [];
    total += sampleCount(item);
    const error = !sampleCount(item) ? wording.wrongCount : total > mostSamples && wording.tooManySamples;
    return error ? [[countField(index), fillGaps(error, { max: mostSamples })]] : [];
  });
}

function wrongForm(
  { kind, choices = [], takesWords }: AskedField,
  answers: string[],
  wording: Wording,
): string | false {
  const answer = answers.join("\n");
  switch (kind) {
    case "email":
      return !isEmailAddress(answer) && wording.wrongEmail;
    case "phone":
      return !takesWords && !/\p{Nd}/u.test(answer) && wording.wrongPhone;
    case "number":
      return !/^[-+−]?[.,]?\d[\d\s.,'’]*$/.test(answer) && wording.wrongNumber;
    case "date":
      return !isRealDay(answer) && wording.wrongDate;
    case "choice":
    case "choices": {
      const offered = choices.map(trimInvisible);
      return (
        (kind === "choice" ? [answer] : answers).some((each) => !offered.includes(each)) &&
        wording.wrongChoice
      );
    }
    default:
      return false;
  }
}

function fieldError(
  field: AskedField,
  { answers, files }: Submission,
  wording: Wording,
): string | false | undefined {
  const { name, kind, label, required, error } = field;
  if (kind === "consent") return required && !isTicked(name, answers) && (error ?? wording.unticked);
  const given =
    kind === "file"
      ? files.filter((file) => file.field === name).map((file) => file.name)
      : answersTo(name, answers);
  if (given.length === 0) return required && (error ?? fillGaps(wording.missing, { label }));
  const [max, { length }] = [longestAnswer(field), given.join("")];
  if (length > max && !field.choices && kind !== "file") return fillGaps(wording.tooLong, { max, length });
  const wrong = wrongForm(field, given, wording);
  return wrong && (error ?? wrong);
}

export function formErrors(
  form: Form,
  submission: Submission,
  wording: Wording,
  ofFiles = fileErrors(submission.files, wording),
): FormErrors {
  const lost = lostFileErrors(form, submission, wording);
  const ofFields = form.fields.flatMap((field): [string, string][] => {
    const error = ofFiles.get(field.name) ?? lost.get(field.name) ?? fieldError(field, submission, wording);
    return error ? [[field.name, error]] : [];
  });
  return new Map([...countErrors(submission.items, wording), ...ofFields]);
}

/** Why a visitor must wait, from the `Retry-After` of a 429. */
export const waitMessage = (retryAfter: string | null | undefined, { tooOften }: Wording): string =>
  fillGaps(tooOften, { minutes: Math.ceil((Number(retryAfter) || 600) / 60) });
