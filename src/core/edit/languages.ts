import { constantsOf } from "./constants.ts";
import { type Files, jsonIn, rootsIn } from "./files.ts";
import { memoizePair } from "../helpers/memoize.ts";
import { flavourOfKind } from "../markdown/parse.ts";
import { isTranslationFile } from "../read/inventory.ts";
import type { Field } from "../schema/field.ts";
import { Dictionary } from "../translate/dictionary.ts";
import { isLanguage } from "../translate/languages.ts";
import { isLabel, isTranslated, labelsOf, type Source, sourcesIn, sourcesOf } from "../translate/sources.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { listAt, wordsAt } from "../../model/content/json.ts";
import { placeKey } from "../../model/content/place.ts";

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

const readDictionary = memoizePair((files: Files, language: string) => {
  const main = isLanguage(mainLanguageIn(files)) ? mainLanguageIn(files) : "en";
  return new Dictionary(language, main, rootsIn(files, isTranslationFile));
});

export const dictionaryOf = (language: string, files: Files): Dictionary => readDictionary(files, language);

/** Every text of the site, as the check would find it. */
export const sourcesInFiles = (files: Files, definitions: BlockDefinitions, language: string): Source[] =>
  sourcesOf(
    { documents: rootsIn(files, (path) => !isTranslationFile(path)), constants: constantsOf(files) },
    definitions,
    language,
  );

/** The texts of one field. */
export function sourcesOfField(field: Field, files: Files, language: string): Source[] {
  if (!isTranslated(field.kind, field.schema)) return [];
  if (!isLabel(field)) return field.node ? sourcesIn(field.node, flavourOfKind(field.kind)) : [];
  const documents = rootsIn(files, (path) => [field.file, "site.json"].includes(path));
  return labelsOf(field.file === "labels.json" ? "labels" : "inquiry", { documents }, language).filter(
    (label) => placeKey(label) === placeKey(field),
  );
}
