// What the editor calls things, so that nobody has to see a field's name or a file's syntax.
import { routeOfFile } from "../../core/read/inventory.ts";
import { fileKindOf, fileSchemas, kindNames, referredTo } from "../../core/schema/schemas.ts";
import { isRecord, wordsAt } from "../../model/content/json.ts";
import type { Schema } from "../../model/content/schema.ts";
import { expandConstants } from "../../core/edit/constants.ts";
import { type Files, jsonIn } from "../../core/edit/files.ts";
import { definitions } from "../setup.ts";
import { allIn, childrenOf, type Field, isEntry, nameOf, trailTo } from "../../core/schema/field.ts";
import { otherLanguagesIn } from "../../core/edit/languages.ts";
import { stemOf } from "../../core/edit/names.ts";
import { parseMarkdown } from "../../core/markdown/parse.ts";
import { plainText } from "../../model/content/rich-text.ts";

export function humanize(name: string): string {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z\d])|[-_]/g, " ")
    .toLowerCase()
    .replace(/ px$/, " (pixels)")
    .replace(/ ms$/, " (milliseconds)");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const constantLabel = (name: string): string => name.split(".").map(humanize).join(" › ");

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
  if (kind === "block") return schema.label ?? humanize(wordsAt(value, "type") || "block");
  if (parent && isEntry(field)) return `${entryNoun(parent)} ${Number(nameOf(field)) + 1}`;
  // A constant with a note is still called by its own name.
  if (parent && field.file === "constants.json" && nameOf(field) === "value") return labelOf(parent);
  return schema.label ?? humanize(nameOf(field) || "text");
}

const wordingKinds = ["title", "text", "phrase", "markdown", "oldAddress", "mediaName"];

/** A field's text as it reads, without its marks. */
export const readable = (text: string, files: Files): string =>
  expandConstants(plainText(parseMarkdown(text, "markdown").tree), files);

/** The first words in a value, which tell it from its neighbours. */
export function fieldSummary(field: Field, files: Files): string {
  const isWording = ({ kind = "", value }: Field): boolean => wordingKinds.includes(kind) && Boolean(value);
  const first = childrenOf(field).find(isWording) ?? allIn(field).find(isWording);
  return readable(
    wordsAt((first ?? childrenOf(field).find(({ value }) => typeof value === "string"))?.value),
    files,
  ).slice(0, 120);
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

const namesIn = ({ properties = {}, items }: Schema): string[] => [
  ...Object.entries(properties).flatMap(([name, field]) => [name, ...namesIn(field)]),
  ...(items ? namesIn(items) : []),
];

const fieldNames = new Set(
  [
    ...Object.values(fileSchemas),
    ...kindNames.map((kind) => referredTo(kind)?.schema ?? {}),
    ...[...definitions.values()].map(({ schema }) => schema),
  ].flatMap(namesIn),
);

const syntax = /[[\]]|\{\{|\{ | \}|":|""|\*\*|\\|\bquotes\b|\bbraces\b|--fix|`/;

/** A description or a hint, which is written for those who edit by hand, without what only they need. */
export function withoutSyntax(text = "", files: Files, near?: Field): string {
  const related = near ? [near, ...childrenOf(near), ...(near.parent ? childrenOf(near.parent) : [])] : [];
  function quoted(whole: string, name: string): string {
    const field = related.find((each) => nameOf(each) === name);
    return field
      ? `“${labelOf(field)}”`
      : fieldNames.has(name)
        ? `“${humanize(name)}”`
        : `“${whole.slice(1, -1)}”`;
  }
  return text
    .replace(
      / in the \w+ folder, such as \S+?(?=\.( |$))|, such as (media|text)\/\S+?(?=\.( |$))|, as year-month-day/g,
      "",
    )
    .split(/(?<=[.?]) (?=[A-Z])/)
    .filter((sentence) => !syntax.test(sentence))
    .join(" ")
    .replace(/"([^"]*)"/g, quoted)
    .replace(/(?<![\w/“])[\w-]+\.json\b/g, (file) => `“${fileLabel(file, files)}”`)
    .replace(/(?<=^|\. )(true|false)\b/g, (value) => (value === "true" ? "On" : "Off"))
    .replace(/\bLeft out\b/g, "Left empty")
    .replace(/\bconstant/g, "shared value")
    .replace(/\{(\w+)\}/g, "“$1”");
}

/** Whether something is off the site, or only on it for a time. */
export function scheduleOf(value: unknown): string | undefined {
  if (!isRecord(value)) return undefined;
  if (value.draft) return "Draft";
  return [value.from, value.until].some((day) => /^\d{4}-/.test(String(day))) ? "Dated" : undefined;
}

/** A field's description, unless that is so short that it only repeats the label, as "One tab." does. */
export function helpFor(field: Field, files: Files): string {
  const help = withoutSyntax(field.schema.description, files, field);
  return help.split(" ").length > 3 ? help : "";
}
