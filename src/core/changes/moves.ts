import { diffArrays } from "diff";
import { groupBy } from "../helpers/group-by.ts";
import { keyOf, type Part, type Statement, stripTitles } from "./statements.ts";

export interface Move {
  from: Part;
  to: Part;
  /** Where it stands now, in words. */
  place: string;
}

/** Each part with all that it says, in reading order. */
function partsOf(statements: Statement[]): Map<Part, string[]> {
  const parts = new Map<Part, string[]>();
  for (const statement of statements) {
    for (let part: Part | undefined = statement.part; part; part = part.holder) {
      const keys = parts.get(part) ?? [];
      keys.push(keyOf(statement));
      parts.set(part, keys);
    }
  }
  return parts;
}

const shortName = ({ name }: Part): string => name.split(" › ").at(-1) ?? "";

/** The blocks and entries that have changed their place, within their list or for another. */
export function findMoves(before: Statement[], after: Statement[]): Move[] {
  const [earlier, now] = [partsOf(before), partsOf(after)];
  const said = new Map([...earlier, ...now]);
  const held = groupBy(said.keys(), ({ holder }) => holder);
  const wording = (part: Part): string => said.get(part)?.join("\n") ?? "";
  const moves: [from: Part, to: Part][] = [];
  const paired = new Set<Part>();

  function isAlike(a: Part, b: Part): boolean {
    const [keys = [], others] = [said.get(a), new Set(said.get(b))];
    const isTitled = a.name === b.name && shortName(a) !== stripTitles(shortName(a));
    return (
      isTitled ||
      (stripTitles(a.name) === stripTitles(b.name) &&
        keys.filter((key) => others.has(key)).length * 2 >= keys.length)
    );
  }

  /** Maps each new part to its earlier version. Equal parts are matched first, then similar ones. */
  function partners(olds: Part[], news: Part[], mayDiffer: boolean): Map<Part, Part> {
    const found = new Map<Part, Part>();
    const byWording = groupBy(olds, wording);
    const finders = [
      (part: Part) => byWording.get(wording(part))?.shift(),
      (part: Part) => (mayDiffer ? olds.find((old) => !paired.has(old) && isAlike(old, part)) : undefined),
    ];
    for (const find of finders) {
      for (const part of news.filter((each) => !paired.has(each))) {
        const old = find(part);
        if (!old) continue;
        found.set(part, old);
        paired.add(old).add(part);
      }
    }
    return found;
  }

  function compareLists(oldHolder: Part, newHolder: Part): void {
    for (const [list, news] of groupBy(held.get(newHolder) ?? [], (part) => part.list)) {
      const olds = (held.get(oldHolder) ?? []).filter((part) => part.list === list);
      const found = partners(olds, news, true);
      const order = diffArrays(
        olds.filter((old) => paired.has(old)),
        news.flatMap((part) => found.get(part) ?? []),
      );
      const displaced = new Set(order.flatMap(({ added, value }) => (added ? value : [])));
      for (const [part, old] of found) {
        if (displaced.has(old)) moves.push([old, part]);
        compareLists(old, part);
      }
    }
  }

  const [oldFile, newFile] = held.get(undefined) ?? [];
  if (!oldFile || !newFile) return [];
  compareLists(oldFile, newFile);
  // What has left a list that is still there, and turns up unchanged in another.
  paired.add(oldFile).add(newFile);
  const loose = (parts: Map<Part, unknown>): Part[] =>
    [...parts.keys()].filter((part) => !paired.has(part) && part.holder && paired.has(part.holder));
  for (const [part, old] of partners(loose(earlier), loose(now), false)) moves.push([old, part]);

  return moves.map(([from, to]) => {
    const neighbours = (held.get(to.holder) ?? []).filter(({ list }) => list === to.list);
    const previous = neighbours[neighbours.indexOf(to) - 1];
    const inside = to.holder?.name ? `, in ${to.holder.name}` : "";
    return { from, to, place: `${previous ? `after ${shortName(previous)}` : "to the top"}${inside}` };
  });
}
