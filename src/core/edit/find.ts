// Finds words in every field, shared value and translation.
import { constantsOf } from "./constants.ts";
import { findField, typedText } from "./fields.ts";
import { type Files, rootsIn } from "./files.ts";
import { dictionaryOf, otherLanguagesIn, sourcesInFiles } from "./languages.ts";
import { type TextAsRead, readingOf } from "./reading.ts";
import { placeOfEntry } from "./translations.ts";
import { memoizePair } from "../helpers/memoize.ts";
import { type Flavour, flavourOfKind } from "../markdown/parse.ts";
import { isTranslationFile } from "../read/inventory.ts";
import { placeOf } from "../read/json-node.ts";
import { allIn, type Field, nameOf } from "../schema/field.ts";
import { isTranslated, labelsOf } from "../translate/sources.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { Place } from "../../model/content/place.ts";
import { withoutAccents } from "../../model/site/routes.ts";

export interface FindableText {
  /** Where it is written. */
  place: Place;
  /** Where it is edited. For a translation, that is under its original. */
  shownAt: Place;
  language?: string;
  typed: string;
  flavour?: Flavour;
  /** Whether it is for reading, unlike a link, a number or a choice. */
  isWording: boolean;
  reading: TextAsRead;
  folded: string;
}

export interface Match {
  text: FindableText;
  /** In the text as it reads. */
  start: number;
  end: number;
  /** In the text as it was typed. It is missing where there is an obstacle. */
  span?: [start: number, end: number];
  obstacle?: "setting" | "address" | "constant" | "formatting";
  /** As 3 is in 13 or in 0.3. */
  isPartOfWord: boolean;
}

/** Capitals, accents and the kind of a space, dash or apostrophe make no difference. Every character keeps its position. */
const fold = (text: string): string =>
  text
    .replace(/[^ -~]/g, (sign) =>
      /\s/.test(sign)
        ? " "
        : /\p{Pd}/u.test(sign)
          ? "-"
          : /[‘’]/.test(sign)
            ? "'"
            : /\p{Ll}|\p{Lu}/u.test(sign) && withoutAccents(sign).length === 1
              ? withoutAccents(sign)
              : sign,
    )
    .replace(/\p{Lu}/gu, (capital) => capital.toLowerCase().slice(0, capital.length));

const findableTexts = memoizePair((files: Files, definitions: BlockDefinitions): FindableText[] => {
  const [constants, documents] = [constantsOf(files), rootsIn(files, (path) => !isTranslationFile(path))];
  function findable(text: Omit<FindableText, "reading" | "folded">): FindableText {
    const reading = readingOf(text.typed, text.flavour, constants);
    return { ...text, reading, folded: fold(reading.text) };
  }
  const fieldAt = (place: Place): Field => findField(place, files, definitions);
  const defaultLabels = (["labels", "inquiry"] as const).flatMap((name) =>
    labelsOf(name, { documents }).filter(({ node }) => !node),
  );
  const fields = [
    ...[...documents.values()].flatMap((root) => allIn(fieldAt(placeOf(root)))),
    ...defaultLabels.map(fieldAt),
  ];
  const own = fields
    .filter(
      (field) =>
        ["string", "number"].includes(typeof (field.value ?? field.usual)) &&
        !(nameOf(field) === "type" && field.parent?.kind === "block"),
    )
    .map((field) => {
      const { file, path, kind, schema, value } = field;
      const isWording = typeof value !== "number" && isTranslated(kind, schema);
      return findable({
        place: { file, path },
        shownAt: { file, path },
        typed: typedText(field),
        flavour: flavourOfKind(kind),
        isWording,
      });
    });
  const translated = otherLanguagesIn(files).flatMap(({ code: language }) => {
    const dictionary = dictionaryOf(language, files);
    const sources = new Map(
      sourcesInFiles(files, definitions, language)
        .toReversed()
        .map((source) => [dictionary.entryFor(source), source]),
    );
    return dictionary.texts.map((entry) => {
      const [{ file, path }, source] = [placeOfEntry(dictionary, entry), sources.get(entry)];
      const place = { file, path: [...path, "translation"] };
      const flavour = source ? source.flavour : entry.translation.includes("](") ? "markdown" : undefined;
      return findable({
        place,
        shownAt: source ?? place,
        language,
        typed: entry.translation,
        flavour,
        isWording: true,
      });
    });
  });
  return [...own, ...translated];
});

function matchAt(text: FindableText, start: number, end: number): Match | undefined {
  const origins = text.reading.origins.slice(start, end);
  // The shared value is found at its own place.
  if (origins.every((origin) => origin === "constant")) return undefined;
  const [before, found, after] = [
    text.folded.slice(0, start),
    text.folded.slice(start, end),
    text.folded.slice(end),
  ];
  const joins = (left: string, right: string): boolean =>
    (/[\p{L}\p{N}]$/u.test(left.slice(-2)) && /^[\p{L}\p{N}]/u.test(right)) ||
    /\d[.,]\0\d|\d\0[.,]\d|\d \0\d{3}(?!\d)|\d\0 \d{3}(?!\d)/.test(`${left.slice(-2)}\0${right.slice(0, 5)}`);
  const match = {
    text,
    start,
    end,
    isPartOfWord: joins(before, found + after) || joins(before + found, after),
  };
  const spans = origins.filter((origin) => typeof origin !== "string");
  const obstacle = origins.find((origin) => typeof origin === "string");
  if (!text.isWording || obstacle) return { ...match, obstacle: text.isWording ? obstacle : "setting" };
  const isUnbroken =
    spans.every(([from], index) => index === 0 || from === spans[index - 1]?.[1]) &&
    !/\n/.test(text.reading.text.slice(start, end));
  return isUnbroken
    ? { ...match, span: [spans[0]?.[0] ?? 0, spans.at(-1)?.[1] ?? 0] }
    : { ...match, obstacle: "formatting" };
}

export function findMatches(files: Files, words: string, definitions: BlockDefinitions): Match[] {
  const wanted = fold(words.normalize());
  if (!wanted.trim()) return [];
  return findableTexts(files, definitions).flatMap((text) => {
    const matches: Match[] = [];
    for (
      let at = text.folded.indexOf(wanted);
      at >= 0;
      at = text.folded.indexOf(wanted, at + wanted.length)
    ) {
      const match = matchAt(text, at, at + wanted.length);
      if (match) matches.push(match);
    }
    return matches;
  });
}
