import { groupBy } from "../group-by.ts";
import type { Statement } from "./statements.ts";

/** What one field said before, and says now. One of the two may be empty. */
export interface Difference {
  where: string;
  before: string[];
  after: string[];
}

/** The indexes of as many texts as both lists have in the same order. */
function inCommon(before: string[], after: string[]): [number, number][] {
  interface Link {
    pair: [number, number];
    previous?: Link;
  }
  const places = groupBy(after.keys(), (index) => after[index]);
  // For each length, the chain of that length that ends earliest in `after` (Hunt and Szymanski).
  const chains: Link[] = [];
  for (const [from, text] of before.entries()) {
    let length = chains.length;
    for (const to of places.get(text)?.toReversed() ?? []) {
      while (length > 0 && (chains[length - 1]?.pair[1] ?? 0) >= to) length--;
      if (chains[length]?.pair[1] !== to) chains[length] = { pair: [from, to], previous: chains[length - 1] };
    }
  }
  const pairs: [number, number][] = [];
  for (let link = chains.at(-1); link; link = link.previous) pairs.push(link.pair);
  return pairs.toReversed();
}

/** A field without the titles around it, since a new title is not a change of all that stands under it. */
const fieldOf = (where: string): string => where.replace(/ “[^”]*”/g, "");

/** Gathers the neighbours that stand in one field. */
function runsOf(statements: Statement[]): [where: string, texts: string[]][] {
  const runs: [string, string[]][] = [];
  for (const { where, text } of statements) {
    const last = runs.at(-1);
    if (last?.[0] === where) last[1].push(text);
    else runs.push([where, [text]]);
  }
  return runs;
}

/** Pairs what has gone with what has come in the same field. */
function paired(before: Statement[], after: Statement[]): Difference[] {
  const gone = runsOf(before);
  const come = runsOf(after).map(([where, texts]) => {
    const index = gone.findIndex(([place]) => fieldOf(place) === fieldOf(where));
    const [partner] = index < 0 ? [] : gone.splice(index, 1);
    return { where, before: partner?.[1] ?? [], after: texts };
  });
  return [...gone.map(([where, texts]) => ({ where, before: texts, after: [] })), ...come];
}

export function differences(before: Statement[], after: Statement[]): Difference[] {
  const keyOf = ({ where, text }: Statement): string => `${fieldOf(where)}\n${text}`;
  const kept = [...inCommon(before.map(keyOf), after.map(keyOf)), [before.length, after.length] as const];
  return kept.flatMap(([from, to], index) => {
    const [lastFrom, lastTo] = kept[index - 1] ?? [-1, -1];
    return paired(before.slice(lastFrom + 1, from), after.slice(lastTo + 1, to));
  });
}
