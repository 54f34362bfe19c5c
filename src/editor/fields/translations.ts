import { withValue } from "../../core/json-text/edits.ts";
import { Problems } from "../../core/problems/problems.ts";
import { readJson } from "../../core/read/json-file.ts";
import { Dictionary, type TranslationEntry, mirrorOf } from "../../core/translate/dictionary.ts";
import { isLanguage } from "../../core/translate/languages.ts";
import { normalizeSource } from "../../core/translate/texts.ts";
import { indexOf, updatedFile } from "../../core/translate/update.ts";
import { memoize } from "../../core/helpers/memoize.ts";
import { type Files, jsonIn, textIn, textOf, withoutFiles, withText } from "../files/files.ts";
import { listAt, type Place, wordsAt } from "../files/place.ts";
import { rewritten } from "./edits.ts";

export interface Language {
  code: string;
  name: string;
}

export const mainLanguageIn = (files: Files): string =>
  wordsAt(jsonIn(files, "site.json"), "language") || "en";

export const otherLanguagesIn = (files: Files): Language[] =>
  listAt(jsonIn(files, "site.json"), "translations")
    .map((each) => ({ code: wordsAt(each, "language"), name: wordsAt(each, "name") }))
    .filter(({ code }) => isLanguage(code));

const rootOf = memoize((bytes: Uint8Array) => readJson({ path: "", text: textOf(bytes) }, new Problems("")));

let latest: { sources: unknown[]; dictionary: Dictionary } | undefined;

export function dictionaryOf(language: string, files: Files): Dictionary {
  const own = [...files].filter(([path]) => path.startsWith(`translations/${language}/`));
  const main = isLanguage(mainLanguageIn(files)) ? mainLanguageIn(files) : "en";
  const sources = [language, main, own.length, ...own.flat()];
  if (latest && sources.every((source, index) => source === latest?.sources[index])) return latest.dictionary;
  const roots = own.flatMap(([path, bytes]) =>
    [rootOf(bytes) ?? []].flat().map((root) => [path, root] as const),
  );
  latest = { sources, dictionary: new Dictionary(language, main, { translations: new Map(roots) }) };
  return latest.dictionary;
}

export const placeOfEntry = ({ folder }: Dictionary, entry: TranslationEntry): Place => ({
  file: folder + entry.path,
  path: [entry.node.name, indexOf(entry)],
});

/** Writes the translation of a text of `file`. It takes the place of `entry`, which may be an outdated one. */
export function withTranslation(
  files: Files,
  dictionary: Dictionary,
  {
    source,
    translation,
    file,
    entry,
  }: { source: string; translation: string; file: string; entry?: TranslationEntry },
): Files {
  if (entry && !translation) return withoutEntries(files, [placeOfEntry(dictionary, entry)]);
  if (!translation) return files;
  const path = dictionary.folder + (entry?.path ?? mirrorOf(file));
  return withText(files, path, updatedFile(textIn(files, path), path, [{ source, translation, entry }]));
}

/** A constant may have borrowed its entry from one with other figures, which must keep it. */
export const isEntryFor = (text: string, entry: TranslationEntry): boolean =>
  normalizeSource(entry.source) === normalizeSource(text);

/** A file that is left with no entry goes too. */
export function withoutEntries(files: Files, places: Place[]): Files {
  return places
    .toSorted((a, b) => Number(b.path[1]) - Number(a.path[1]))
    .reduce((all, { file, path }) => {
      const rest = rewritten(all, file, (text) => withValue(text, path, undefined));
      const isEmpty = ["texts", "files"].every((list) => listAt(jsonIn(rest, file), list).length === 0);
      return isEmpty ? withoutFiles(rest, file) : rest;
    }, files);
}
