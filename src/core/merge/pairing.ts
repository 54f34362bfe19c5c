// Works out which entry of an earlier list each entry of a later one has come from, and how sure that is.
import { diffArrays } from "diff";
import { groupBy } from "../helpers/group-by.ts";
import { likeness, wordsIn } from "../translate/progress.ts";
import type { Traits } from "./traits.ts";

export interface Origin {
  index: number;
  /** A guess only says that the entry stands where the earlier one stood. No change may be carried over by it. */
  isGuess: boolean;
}

export type Origins = (Origin | undefined)[];

type Pair = [earlier: number, later: number];

/** The longest run of items that both lists have in the same order. */
export function commonRun<Item>(earlier: Item[], later: Item[]): Pair[] {
  let [from, to] = [0, 0];
  return diffArrays(earlier, later).flatMap(({ added, removed, count }) => {
    const pairs = Array.from({ length: added || removed ? 0 : count }, (_, step): Pair => [
      from + step,
      to + step,
    ]);
    if (!added) from += count;
    if (!removed) to += count;
    return pairs;
  });
}

/** Equal entries cannot be told apart, so they keep their positions wherever that explains as much. */
function unchangedPairs(earlier: string[], later: string[]): Pair[] {
  const run = commonRun(earlier, later);
  const inPlace = earlier.flatMap((text, index): Pair[] => (text === later[index] ? [[index, index]] : []));
  return earlier.length === later.length && inPlace.length >= run.length ? inPlace : run;
}

/** The pairs that share something which no other entry of either list has, and that share it with no third. */
function pairsSharing(earlier: Traits[], later: Traits[], tokensOf: (entry: Traits) => string[]): Pair[] {
  const holdersIn = (list: Traits[]): Map<string, { index: number }[]> =>
    groupBy(
      list.flatMap((entry, index) => [...new Set(tokensOf(entry))].map((token) => ({ token, index }))),
      ({ token }) => token,
    );
  const laterHolders = holdersIn(later);
  const found = new Map<string, Pair>();
  for (const [token, [from, second]] of holdersIn(earlier)) {
    const [to, another] = laterHolders.get(token) ?? [];
    if (from && to && !second && !another) found.set(`${from.index} ${to.index}`, [from.index, to.index]);
  }
  const byEarlier = groupBy(found.values(), ([from]) => from);
  const byLater = groupBy(found.values(), ([, to]) => to);
  return [...found.values()].filter(
    ([from, to]) => byEarlier.get(from)?.length === 1 && byLater.get(to)?.length === 1,
  );
}

const isRelabelled = (earlier?: Traits, later?: Traits): boolean =>
  Object.entries(earlier?.labels ?? {}).some(([name, words]) => (later?.labels?.[name] ?? words) !== words);

/** Pairs two runs of entries without crossing: one by one, unless going by their words fits better. */
function likeliestPairs(earlier: [number, Traits][], later: [number, Traits][]): Pair[] {
  const laterWords = later.map(([, { text }]) => wordsIn(text));
  const candidates = earlier.flatMap(([from, { text }], step) => {
    const words = wordsIn(text);
    return later.map(([to], otherStep) => ({
      from,
      to,
      score: likeness(words, laterWords[otherStep] ?? new Set()),
      distance: Math.abs(step - otherStep),
    }));
  });
  const inTurn = candidates.filter(({ distance }) => distance === 0);
  const byWords: typeof candidates = [];
  for (const next of candidates.toSorted((a, b) => b.score - a.score || a.distance - b.distance))
    if (byWords.every(({ from, to }) => (from - next.from) * (to - next.to) > 0)) byWords.push(next);
  const total = (pairs: typeof candidates): number => pairs.reduce((sum, { score }) => sum + score, 0);
  return (total(byWords) > total(inTurn) ? byWords : inTurn).map(({ from, to }) => [from, to]);
}

/** The entries that have no partner, by the nearest one before them that has. */
function unpairedRuns(
  entries: [number, Traits][],
  pairAt: (index: number) => number | undefined,
): Map<number | undefined, [number, Traits][]> {
  let neighbour: number | undefined;
  const unpaired = entries.flatMap((entry) => {
    neighbour = pairAt(entry[0]) ?? neighbour;
    return pairAt(entry[0]) === undefined ? { neighbour, entry } : [];
  });
  const runs = [...groupBy(unpaired, (each) => each.neighbour)];
  return new Map(runs.map(([key, run]) => [key, run.map(({ entry }) => entry)]));
}

export function pairEntries(earlier: Traits[], later: Traits[]): Origins {
  const origins: Origins = later.map(() => undefined);
  const taken = new Set<number>();
  function accept(pairs: Pair[], isGuess = false): void {
    for (const [index, to] of pairs) {
      if (origins[to] || taken.has(index)) continue;
      origins[to] = { index, isGuess };
      taken.add(index);
    }
  }
  const textsOf = (list: Traits[]): string[] => list.map(({ text }) => text);
  accept(unchangedPairs(textsOf(earlier), textsOf(later)));
  const byText = groupBy(earlier.keys(), (index) => earlier[index]?.text);
  for (const [to, { text }] of later.entries()) accept((byText.get(text) ?? []).map((from) => [from, to]));
  accept(pairsSharing(earlier, later, ({ name }) => (name ? [name] : [])));
  if (taken.size === Math.min(earlier.length, later.length)) return origins;

  const marked = pairsSharing(earlier, later, ({ marks = [] }) => marks);
  accept(marked.filter(([from, to]) => !isRelabelled(earlier[from], later[to])));
  accept(
    pairsSharing(earlier, later, ({ title }) => (title ? [title] : [])),
    true,
  );
  // A second pass goes from the end, since the preceding entry may have moved away.
  for (const isFromEnd of [false, true]) {
    const ordered = (list: Traits[]): [number, Traits][] =>
      isFromEnd ? [...list.entries()].toReversed() : [...list.entries()];
    const gone = unpairedRuns(ordered(earlier), (index) => (taken.has(index) ? index : undefined));
    for (const [neighbour, run] of unpairedRuns(ordered(later), (index) => origins[index]?.index))
      accept(likeliestPairs(gone.get(neighbour) ?? [], run), true);
  }
  return origins;
}
