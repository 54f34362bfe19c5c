import { load, type Files, frozenText, withOverrides } from "./content.ts";
import { mirrorOf } from "../../src/core/translate/dictionary.ts";

const untouched = /(\{\{[^{}]*\}\}|\{\w+\}|\]\([^)]*\)|\S+@\S+|https?:\/\/\S+)/;

/** Greek letters for Latin ones, so that any Latin word on a page has escaped translation. */
export const madeUp = (text: string) =>
  text
    .split(untouched)
    .map((part, index) =>
      index % 2
        ? part
        : part.replace(
            /[a-z]/gi,
            (letter) => "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"[letter.toLowerCase().charCodeAt(0) - 97],
          ),
    )
    .join("");

/** Codes in capitals, e-mail addresses and the way back to English are the same in every language. */
export const latinWordsIn = (text: string) =>
  text.replace(/\S+@\S+|English/g, "").match(/[A-Za-z]+[a-z]+/g) ?? [];

export const listing = (language: string, name: string, site = frozenText("site.json")) => ({
  "site.json": site.replace(
    '"timeZone"',
    `"translations": [${JSON.stringify({ language, name })}], "timeZone"`,
  ),
});

/** A site with a language for which the engine has no wording, all of it translated. */
export async function withMadeUpLanguage(files: Files): Promise<Files> {
  const listed = withOverrides(files, listing("el", "Ελληνικά"));
  const translations = {};
  for (const { file, text } of (await load(listed)).languages[0].texts)
    (translations[`translations/el/${mirrorOf(file)}`] ??= { texts: [] }).texts.push({
      source: text,
      translation: madeUp(text),
    });
  return withOverrides(listed, translations);
}
