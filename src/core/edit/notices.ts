// A notice, and the closure that goes with it, as one edit.
import { dequal } from "dequal";
import { findField } from "./fields.ts";
import { type Files, jsonIn } from "./files.ts";
import { dictionaryOf, otherLanguagesIn, sourcesInFiles, sourcesOfField } from "./languages.ts";
import { withEntryAt, withEntryDeleted } from "./lists.ts";
import { escapeMarks } from "./reading.ts";
import { withTranslations } from "./translations.ts";
import { childrenOf, type Field } from "../schema/field.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { listAt, wordsAt } from "../../model/content/json.ts";
import type { JsonPath } from "../../model/content/place.ts";

export interface NewNotice {
  /** Plain text, in the main language. */
  words: string;
  /** By the language's code. One that is left out or empty shows the main language. */
  translations: Record<string, string>;
  from: string;
  until: string;
  isClosed: boolean;
}

const file = "site.json";
const [noticesPath, closuresPath] = [["notices"], ["hours", "holidays"]];

// No-break spaces stay.
const inOneLine = (text: string): string => text.replace(/[ \t\r\n]+/g, " ").trim();

const asPhrase = (text: string): string => escapeMarks(inOneLine(text));

/** A closure stands beside the opening hours, where there is room for the first sentence alone. */
const firstSentence = (text: string): string =>
  inOneLine(text).replace(/(?<=\S{3})\s?[.!](\s\p{Lu}.*)?$/u, "");

function withTranslatedEntry(
  files: Files,
  list: Field,
  [name, write]: [field: string, write: (typed: string) => string],
  notice: NewNotice,
  days: object,
): Files {
  const index = listAt(list.value).length;
  const added = withEntryAt(files, list, index, { [name]: write(notice.words), ...days });
  return otherLanguagesIn(files).reduce((all, { code }) => {
    const translation = write(notice.translations[code] ?? "");
    const field = findField({ file, path: [...list.path, index, name] }, all, list.definitions);
    const updates = sourcesOfField(field, all, code).map((source) => ({ source, translation }));
    const edit = {
      dictionary: dictionaryOf(code, all),
      sources: sourcesInFiles(all, list.definitions, code),
      updates,
    };
    return translation ? withTranslations(all, edit) : all;
  }, added);
}

export function withNotice(files: Files, notice: NewNotice, definitions: BlockDefinitions): Files {
  const { from, until, isClosed } = notice;
  const listIn = (all: Files, path: JsonPath): Field => findField({ file, path }, all, definitions);
  const noticed = withTranslatedEntry(files, listIn(files, noticesPath), ["text", asPhrase], notice, {
    from,
    until,
  });
  const days = { date: from, ...(until !== from && { until }) };
  return isClosed
    ? withTranslatedEntry(noticed, listIn(noticed, closuresPath), ["name", firstSentence], notice, days)
    : noticed;
}

export interface StandingNotice {
  text: string;
  from: string;
  until: string;
}

const standingOf = (value: unknown): StandingNotice => ({
  text: wordsAt(value, "text"),
  from: wordsAt(value, "from"),
  until: wordsAt(value, "until"),
});

export const noticesIn = (files: Files): StandingNotice[] =>
  listAt(jsonIn(files, file), "notices").map(standingOf);

/** The closure that was made with a notice: it has the same days, and the notice starts with its name. */
export function closureOf(
  files: Files,
  { text, from, until }: StandingNotice,
  definitions: BlockDefinitions,
): Field | undefined {
  return childrenOf(findField({ file, path: closuresPath }, files, definitions)).find(({ value }) => {
    const [date, name] = [wordsAt(value, "date"), wordsAt(value, "name")];
    return date === from && (wordsAt(value, "until") || date) === until && text.startsWith(asPhrase(name));
  });
}

export function withoutNotice(files: Files, notice: StandingNotice, definitions: BlockDefinitions): Files {
  const closure = closureOf(files, notice, definitions);
  const open = closure ? withEntryDeleted(files, closure) : files;
  const entry = childrenOf(findField({ file, path: noticesPath }, open, definitions)).find(({ value }) =>
    dequal(standingOf(value), notice),
  );
  return entry ? withEntryDeleted(open, entry) : open;
}
