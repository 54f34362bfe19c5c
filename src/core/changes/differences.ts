import { diffArrays } from "diff";
import { groupBy } from "../helpers/group-by.ts";
import { findMoves } from "./moves.ts";
import { keyOf, type Part, type Statement, stripTitles } from "./statements.ts";

/** What one field said before, and says now. One of the two may be empty. */
export interface Difference {
  where: string;
  before: string[];
  after: string[];
  /** Where a block or an entry now stands, if it has moved. */
  movedTo?: string;
}

/** Gathers the neighbours that stand in one field. */
function groupByField(statements: Statement[]): [where: string, texts: string[]][] {
  const runs: [string, string[]][] = [];
  for (const { where, text } of statements) {
    const last = runs.at(-1);
    if (last?.[0] === where) last[1].push(text);
    else runs.push([where, [text]]);
  }
  return runs;
}

/** Pairs what has gone with what has come in the same field. */
function pairByField(before: Statement[], after: Statement[]): Difference[] {
  const gone = groupByField(before);
  const come = groupByField(after).map(([where, texts]) => {
    const index = gone.findIndex(([place]) => stripTitles(place) === stripTitles(where));
    const [partner] = index < 0 ? [] : gone.splice(index, 1);
    return { where, before: partner?.[1] ?? [], after: texts };
  });
  return [...gone.map(([where, texts]) => ({ where, before: texts, after: [] })), ...come];
}

function diffInOrder(before: Statement[], after: Statement[]): Difference[] {
  const keyed = (statements: Statement[]): (Statement & { key: string })[] =>
    statements.map((statement) => ({ ...statement, key: keyOf(statement) }));
  const changes = diffArrays(keyed(before), keyed(after), { comparator: (a, b) => a.key === b.key });
  // What is removed comes straight before what is added in its place.
  return changes.flatMap(({ added, removed, value }, index) => {
    const [previous, next] = [changes[index - 1], changes[index + 1]];
    if (added) return pairByField(previous?.removed ? previous.value : [], value);
    return removed && !next?.added ? pairByField(value, []) : [];
  });
}

/** What has moved is compared with its earlier self, and the rest in order. */
export function diffStatements(before: Statement[], after: Statement[]): Difference[] {
  const moves = findMoves(before, after);
  const moved = new Set(moves.flatMap(({ from, to }) => [from, to]));
  const movedWith = (part?: Part): Part | undefined =>
    !part || moved.has(part) ? part : movedWith(part.holder);
  const groups = groupBy([...before, ...after], ({ part }) => movedWith(part));
  const stayed = (statements: Statement[]): Statement[] => statements.filter(({ part }) => !movedWith(part));
  return [
    ...moves.flatMap(({ from, to, place }) => [
      { where: to.name, before: [], after: [], movedTo: place },
      ...diffInOrder(groups.get(from) ?? [], groups.get(to) ?? []),
    ]),
    ...diffInOrder(stayed(before), stayed(after)),
  ];
}
