// How far a language has come: each text with its translation, or with the one that it had before it changed.
import { groupBy } from "../helpers/group-by.ts";
import type { MediaFolder } from "../media/inspect.ts";
import { textAt } from "../read/json-node.ts";
import { type Dictionary, keyOfText, mirrorOf, type TranslationEntry } from "./dictionary.ts";
import type { Source } from "./sources.ts";
import { normalizeSource } from "./texts.ts";
import { liesIn } from "../../model/content/place.ts";

export interface SourceStatus extends Source {
  state: "translated" | "outdated" | "missing";
  /** The text's entry. If the text is outdated, the entry has the earlier source. */
  entry?: TranslationEntry;
}

export interface LanguageProgress {
  dictionary: Dictionary;
  sources: Source[];
  /** Each place that wants a translation. */
  places: SourceStatus[];
  /** The texts that want a translation, with one that several places share listed once. */
  texts: SourceStatus[];
  /** Entries whose source the site no longer has, and that no text has grown out of. */
  unused: TranslationEntry[];
  /** Pictures and downloads whose source was replaced. */
  outdatedFiles: TranslationEntry[];
}

const leastLikeness = 0.5;

/** Comparing every pair takes too long beyond this. The rest are then listed as missing. */
const mostComparisons = 200_000;

export const wordsIn = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

export function likeness(a: Set<string>, b: Set<string>): number {
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);
}

export function versionOf(path: string, media: MediaFolder): string | undefined {
  const file = media.get(path)?.file;
  return file && "hash" in file ? file.hash.slice(0, 6) : undefined;
}

export function isOutdatedFile({ node, source }: TranslationEntry, media: MediaFolder): boolean {
  const [translated, present] = [textAt(node, "version"), versionOf(source, media)];
  return Boolean(translated && present && translated !== present);
}

/** Whether a text came with a whole new entry or block: none of the texts nearest to it has ever been translated. */
function isNew(text: SourceStatus, places: SourceStatus[]): boolean {
  const others = places.filter((other) => other !== text && other.file === text.file);
  const [nearest = []] = [text.path, ...text.path.map((_, depth) => text.path.slice(0, -1 - depth))]
    .map((path) => others.filter((other) => liesIn(other, { file: text.file, path })))
    .filter((inside) => inside.length > 0);
  return nearest.every(({ state }) => state === "missing");
}

/** Gives changed texts their old entries: the most alike, or else the one that follows the same neighbour. */
function pairWithEarlier(
  { texts, places, dictionary }: Pick<LanguageProgress, "texts" | "places" | "dictionary">,
  spare: Set<TranslationEntry>,
): void {
  const entries = dictionary.texts;
  function pair(text: SourceStatus, entry: TranslationEntry): void {
    if (text.state === "missing" && spare.delete(entry)) Object.assign(text, { state: "outdated", entry });
  }
  const earlier = [...spare].map((entry) => ({ entry, words: wordsIn(entry.source) }));
  const missing = texts
    .filter(({ state }) => state === "missing")
    .slice(0, mostComparisons / (spare.size || 1));
  const candidates = missing.flatMap((text) => {
    const own = wordsIn(text.text);
    return earlier.flatMap(({ entry, words }) => {
      const score = likeness(own, words);
      return score < leastLikeness
        ? []
        : { text, entry, score: score + Number(entry.file === mirrorOf(text.file)) };
    });
  });
  for (const { text, entry } of candidates.toSorted((a, b) => b.score - a.score)) pair(text, entry);

  const byFile = groupBy(entries, ({ file }) => file);
  for (const [file, inFile] of groupBy(texts, (text) => mirrorOf(text.file))) {
    const own = byFile.get(file) ?? [];
    let next = 0;
    for (const text of inFile) {
      const entry = own[next];
      if (text.state === "missing" && entry && spare.has(entry) && !isNew(text, places)) pair(text, entry);
      if (text.entry?.file === file) next = own.indexOf(text.entry) + 1;
    }
  }
}

/** The entries whose source the site no longer has, or no longer has at the place that they are kept to. */
export function unusedEntries(dictionary: Dictionary, sources: Source[]): TranslationEntry[] {
  const keys = new Set(sources.map(keyOfText));
  const shown = new Set(sources.map((source) => dictionary.entryFor(source)));
  return dictionary.texts.filter((entry) => (entry.only ? !shown.has(entry) : !keys.has(keyOfText(entry))));
}

export function progressOf(dictionary: Dictionary, sources: Source[], media: MediaFolder): LanguageProgress {
  const places = sources
    .filter(({ isWanted }) => isWanted)
    .map((source): SourceStatus => {
      const entry = dictionary.entryFor(source);
      return { ...source, entry, state: entry ? "translated" : "missing" };
    });
  const alike = groupBy(places, ({ entry, text }) =>
    JSON.stringify([entry?.file, entry?.only, normalizeSource(text)]),
  );
  // A shared text counts for the file that has its entry.
  const chosen = new Set(
    [...alike.values()].map((all) => all.find(({ entry, file }) => entry?.file === mirrorOf(file)) ?? all[0]),
  );
  const texts = places.filter((text) => chosen.has(text));
  const spare = new Set(unusedEntries(dictionary, sources));
  pairWithEarlier({ texts, places, dictionary }, spare);
  const outdatedFiles = dictionary.files.filter((entry) => isOutdatedFile(entry, media));
  return { dictionary, sources, places, texts, unused: [...spare], outdatedFiles };
}
