import { findField } from "./fields.ts";
import type { EditContext, Files } from "./files.ts";
import type { Match } from "./find.ts";
import { dictionaryOf, otherLanguagesIn, sourcesInFiles } from "./languages.ts";
import { escapeMarks } from "./reading.ts";
import { sameEntryIn, type TranslationUpdate, withTranslations } from "./translations.ts";
import { withAnswer } from "./values.ts";
import { groupBy } from "../helpers/group-by.ts";
import { withNameFollowing } from "../lab/renaming.ts";
import type { Source } from "../translate/sources.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { placeKey } from "../../model/content/place.ts";

/** What a match becomes. Words that were sought in small letters keep the capital of a sentence's start. */
export function replacementFor({ text, start }: Match, sought: string, words: string): string {
  const isRaised =
    /^\p{Ll}/u.test(sought) && /^\p{Lu}\p{Ll}/u.test(text.reading.text.slice(start, start + 2));
  return isRaised ? words.replace(/^\p{Ll}(?=\p{Ll}+(?:\P{L}|$))/u, (first) => first.toUpperCase()) : words;
}

/** Where a text and its translation were both changed, the translation still counts. Any other becomes outdated, as after typing. */
function withTranslationsKept(before: Files, after: Files, definitions: BlockDefinitions): Files {
  return otherLanguagesIn(after).reduce((files, { code }) => {
    const [earlier, dictionary, sources] = [
      dictionaryOf(code, before),
      dictionaryOf(code, files),
      sourcesInFiles(files, definitions, code),
    ];
    const earlierSources = groupBy(sourcesInFiles(before, definitions, code), placeKey);
    const updates = [...groupBy(sources, placeKey)].flatMap(([key, paragraphs]) =>
      paragraphs.flatMap((source, index): TranslationUpdate[] => {
        const was: Source | undefined =
          earlierSources.get(key)?.length === paragraphs.length
            ? earlierSources.get(key)?.[index]
            : undefined;
        const [entry, translation] =
          was && was.text !== source.text ? [earlier.entryFor(was), dictionary.translationOf(was)] : [];
        return was && entry && translation && translation !== earlier.translationOf(was)
          ? [{ source, translation, outdated: sameEntryIn(dictionary, entry) }]
          : [];
      }),
    );
    return withTranslations(files, { dictionary, sources, updates });
  }, after);
}

/** The matches must be of these very files. */
export function withReplacements(
  files: Files,
  matches: Match[],
  sought: string,
  words: string,
  { saved, definitions }: EditContext,
): Files {
  const replaced = [...groupBy(matches, ({ text }) => text)].reduce(
    (all, [{ place, typed, flavour }, own]) => {
      const value = own.reduceRight((text, match) => {
        const written = replacementFor(match, sought, words);
        return match.span
          ? text.slice(0, match.span[0]) +
              (flavour ? escapeMarks(written) : written) +
              text.slice(match.span[1])
          : text;
      }, typed);
      const field = findField(place, all, definitions);
      return withNameFollowing(withAnswer(all, field, value, saved), field, value);
    },
    files,
  );
  return withTranslationsKept(files, replaced, definitions);
}
