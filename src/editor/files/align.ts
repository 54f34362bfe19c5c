// Works out which entries of three versions of a list are the same entry.
import { diffArrays } from "diff";
import { likeness, wordsIn } from "../../core/translate/progress.ts";

/** An entry's index in each version that has it. */
export interface Row {
  base?: number;
  mine?: number;
  theirs?: number;
}

const leastLikeness = 0.6;

/** For each entry of a version, the one of the base that it has come from. */
function origins(base: string[], version: string[]): (number | undefined)[] {
  const found: (number | undefined)[] = version.map(() => undefined);
  const spare = new Set(base.keys());
  function pair(index: number, origin: number): void {
    if (found[index] === undefined && spare.delete(origin)) found[index] = origin;
  }
  let [inBase, inVersion] = [0, 0];
  for (const { added, removed, count } of diffArrays(base, version)) {
    if (!added && !removed) for (let step = 0; step < count; step++) pair(inVersion + step, inBase + step);
    if (!added) inBase += count;
    if (!removed) inVersion += count;
  }
  // What has moved or changed a little, and then what has taken another's place.
  const candidates = version.flatMap((text, index) =>
    [...(found[index] === undefined ? spare : [])].map((origin) => ({
      index,
      origin,
      score: text === base[origin] ? 2 : likeness(wordsIn(text), wordsIn(base[origin] ?? "")),
    })),
  );
  for (const { index, origin, score } of candidates.toSorted((a, b) => b.score - a.score))
    if (score >= leastLikeness) pair(index, origin);
  for (const index of version.keys()) pair(index, index === 0 ? 0 : (found[index - 1] ?? NaN) + 1);
  return found;
}

/** The entries of both versions, in the merged order. Nothing if each has put them in an order of its own. */
export function aligned(base: string[], mine: string[], theirs: string[]): Row[] | undefined {
  const [texts, from] = [
    { mine, theirs },
    { mine: origins(base, mine), theirs: origins(base, theirs) },
  ];
  const order = (side: keyof typeof from): number[] =>
    from[side].flatMap((origin) =>
      origin !== undefined && from.mine.includes(origin) && from.theirs.includes(origin) ? origin : [],
    );
  const hasMoves = (side: keyof typeof from): boolean =>
    order(side).some((origin, index, all) => origin < (all[index - 1] ?? 0));
  if (hasMoves("mine") && hasMoves("theirs") && order("mine").join() !== order("theirs").join())
    return undefined;
  const [lead, other] = hasMoves("mine") ? (["mine", "theirs"] as const) : (["theirs", "mine"] as const);
  const rows = from[lead].map((origin, index): Row => ({ base: origin, [lead]: index }));
  let previous = -1;
  for (const [index, origin] of from[other].entries()) {
    const isSame = (row: Row): boolean =>
      row.base === origin &&
      row[other] === undefined &&
      (origin !== undefined || texts[lead][row[lead] ?? -1] === texts[other][index]);
    const at = rows.findIndex(isSame);
    if (at < 0) rows.splice(++previous, 0, { base: origin, [other]: index });
    else Object.assign(rows[(previous = at)] ?? {}, { [other]: index });
  }
  return rows;
}
