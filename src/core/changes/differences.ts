import { diffArrays } from "diff";
import type { Statement } from "./statements.ts";

/** What one field said before, and says now. One of the two may be empty. */
export interface Difference {
  where: string;
  before: string[];
  after: string[];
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
  const keyed = (statements: Statement[]): (Statement & { key: string })[] =>
    statements.map(({ where, text }) => ({ where, text, key: `${fieldOf(where)}\n${text}` }));
  const changes = diffArrays(keyed(before), keyed(after), { comparator: (a, b) => a.key === b.key });
  // What is removed comes straight before what is added in its place.
  return changes.flatMap(({ added, removed, value }, index) => {
    const [previous, next] = [changes[index - 1], changes[index + 1]];
    if (added) return paired(previous?.removed ? previous.value : [], value);
    return removed && !next?.added ? paired(value, []) : [];
  });
}
