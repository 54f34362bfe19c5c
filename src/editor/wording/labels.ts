// What the editor calls things, so that nobody has to see a field's name or a file's syntax.
import { routeOfFile } from "../../core/read/inventory.ts";
import { fileKindOf, fileSchemas } from "../../core/schema/schemas.ts";
import { isRecord, wordsAt } from "../../model/content/json.ts";
import type { Schema } from "../../model/content/schema.ts";
import { expandConstants } from "../../core/edit/constants.ts";
import { type Files, jsonIn } from "../../core/edit/files.ts";
import { quoteLabel } from "../../core/problems/phrasing.ts";
import type { Advice } from "../../core/problems/problems.ts";
import { fieldLabel, humanize } from "../../core/schema/labels.ts";
import { gap } from "../../core/validate/text-rules.ts";
import { allIn, childrenOf, type Field, isEntry, nameOf, trailTo } from "../../core/schema/field.ts";
import { otherLanguagesIn } from "../../core/edit/languages.ts";
import { stemOf } from "../../core/edit/names.ts";
import { parseMarkdown } from "../../core/markdown/parse.ts";
import { plainText } from "../../model/content/rich-text.ts";

export function fileLabel(file: string, files: Files): string {
  if (/^(media|root)\//.test(file)) return file.replace(/^\w+\//, "");
  const [, code, mirrored] = /^translations\/([^/]+)\/(.+)/.exec(file) ?? [];
  const language = mirrored && otherLanguagesIn(files).find((each) => each.code === code);
  if (language) return `${fileLabel(mirrored, files)} (${language.name})`;
  if (file.startsWith("translations/")) return file;
  const { label }: Schema = fileSchemas[fileKindOf(file)];
  const title = expandConstants(wordsAt(jsonIn(files, file), "title"), files);
  return title || (label ?? (file.startsWith("pages/") ? routeOfFile(file) : humanize(stemOf(file))));
}

/** What one entry of a list is called, such as Question. */
export function entryNoun(list: Field): string {
  const plural = labelOf(list);
  return list.schema.items?.label ?? plural.replace(/ies$/, "y").replace(/(?<!s)s$/, "");
}

export function labelOf(field: Field): string {
  const { kind, schema, parent, value } = field;
  if (kind === "block") return fieldLabel(wordsAt(value, "type") || "block", schema);
  if (parent && isEntry(field)) return `${entryNoun(parent)} ${Number(nameOf(field)) + 1}`;
  // A constant with a note is still called by its own name.
  if (parent && field.file === "constants.json" && nameOf(field) === "value") return labelOf(parent);
  return fieldLabel(nameOf(field) || "text", schema);
}

const summaryKinds = ["title", "text", "phrase", "markdown", "oldAddress", "mediaName"];

/** A field's text as it reads, without its marks. */
export const readable = (text: string, files: Files): string =>
  expandConstants(plainText(parseMarkdown(text, "markdown").tree), files);

/** The first words in a value, which tell it from its neighbours. */
export function fieldSummary(field: Field, files: Files): string {
  const isWording = ({ kind = "", value }: Field): boolean => summaryKinds.includes(kind) && Boolean(value);
  const texts = childrenOf(field).filter(({ value }) => typeof value === "string");
  const first =
    texts.find(isWording) ??
    allIn(field).find(isWording) ??
    texts.find((text) => nameOf(text) === "name") ??
    texts[0];
  return readable(wordsAt(first?.value), files).slice(0, 120);
}

export function titleOf(field: Field, files: Files): string {
  if (!field.parent) return fileLabel(field.file, files);
  return (isEntry(field) && field.kind !== "block" && fieldSummary(field, files)) || labelOf(field);
}

/** The way to a field, as in About Us › Team › Picture. */
export const trailText = (field: Field, files: Files): string =>
  [
    ...new Set(
      trailTo(field).flatMap((each) => (each !== field && each.schema.items ? [] : titleOf(each, files))),
    ),
  ].join(" › ");

/** Whether something is off the site, or only on it for a time. */
export function scheduleOf(value: unknown): string | undefined {
  if (!isRecord(value)) return undefined;
  if (value.draft) return "Draft";
  return [value.from, value.until].some((day) => /^\d{4}-/.test(String(day))) ? "Dated" : undefined;
}

/** A field's description, with each {gap} shown by its label. A list's entry gets none, as it would repeat its label. */
export function helpFor(field: Field): string {
  if (isEntry(field) && field.kind !== "block") return "";
  return (field.schema.description ?? "").replace(gap, (name) => quoteLabel(humanize(name.slice(1, -1))));
}

/** A problem in the words that were written for a form. */
export const adviceInForm = ({ message, hint, formMessage, formHint }: Advice): Advice => ({
  message: formMessage ?? message,
  hint: formHint ?? hint,
});
