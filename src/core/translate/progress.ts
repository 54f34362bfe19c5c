// How far a language has come: each text with its translation, or with the one that it had before it changed.
import { groupBy } from "../helpers/group-by.ts";
import type { MediaFolder } from "../media/inspect.ts";
import { textAt } from "../read/json-node.ts";
import { type Dictionary, type TranslationEntry, mirrorOf } from "./dictionary.ts";
import type { Source } from "./sources.ts";
import { sourceKey } from "./texts.ts";

export interface SourceStatus extends Source {
  state: "translated" | "outdated" | "missing";
  /** Of an outdated text, it has the earlier source. */
  entry?: TranslationEntry;
}

export interface LanguageProgress {
  dictionary: Dictionary;
  /** A text that several places share is here once. */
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

/** Gives changed texts their old entries: the most alike, or else the one that follows the same neighbour. */
function pairWithEarlier(
  texts: SourceStatus[],
  spare: Set<TranslationEntry>,
  { texts: entries }: Dictionary,
): void {
  function pair(text: SourceStatus, entry?: TranslationEntry): void {
    if (text.state === "missing" && entry && spare.delete(entry))
      Object.assign(text, { state: "outdated", entry });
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
        : { text, entry, score: score + Number(entry.path === mirrorOf(text.path)) };
    });
  });
  for (const { text, entry } of candidates.toSorted((a, b) => b.score - a.score)) pair(text, entry);

  const byFile = groupBy(entries, ({ path }) => path);
  for (const [path, inFile] of groupBy(texts, (text) => mirrorOf(text.path))) {
    const own = byFile.get(path) ?? [];
    let next = 0;
    for (const text of inFile) {
      pair(text, own[next]);
      if (text.entry?.path === path) next = own.indexOf(text.entry) + 1;
    }
  }
}

export function progressOf(dictionary: Dictionary, sources: Source[], media: MediaFolder): LanguageProgress {
  const keys = new Set(sources.map(({ text, path }) => sourceKey(text, path)));
  const found = sources
    .filter(({ isWanted }) => isWanted)
    .map((source): SourceStatus => {
      const entry = dictionary.entryFor(source.text, source.path);
      return { ...source, entry, state: entry ? "translated" : "missing" };
    });
  const alike = groupBy(found, ({ entry, text }) => `${entry?.path}\n${sourceKey(text, "")}`);
  // A shared text counts for the file that has its entry.
  const chosen = new Set(
    [...alike.values()].map((all) => all.find(({ entry, path }) => entry?.path === mirrorOf(path)) ?? all[0]),
  );
  const texts = found.filter((text) => chosen.has(text));
  const spare = new Set(dictionary.texts.filter(({ source, path }) => !keys.has(sourceKey(source, path))));
  pairWithEarlier(texts, spare, dictionary);
  const outdatedFiles = dictionary.files.filter((entry) => isOutdatedFile(entry, media));
  return { dictionary, texts, unused: [...spare], outdatedFiles };
}
