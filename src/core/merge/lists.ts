// Merges a list of texts, be they JSON values, a table's rows or paragraphs.
import { dequal } from "dequal";
import { type Alignment, inSlot, type Slot } from "./align.ts";
import type { Traits } from "./traits.ts";
import {
  type Ask,
  askWhich,
  asList,
  mapVersions,
  otherSide,
  sides,
  type Texts,
  tryMerge,
  unopposedSide,
  type Versions,
  within,
} from "./versions.ts";

export interface ListVersions {
  entries: Versions<string[]>;
  traits: Versions<Traits[]>;
  /** What an entry says, whatever its spelling. */
  read(entry: string | undefined): unknown;
  /** Merges three versions of what is taken to be one entry. */
  mergeEntry(versions: Texts, ask: Ask): string | undefined;
}

export interface MergedEntry {
  text: string;
  slot: Slot;
}

function mergeSlot({ entries, traits, read, mergeEntry }: ListVersions, slot: Slot, ask: Ask): string[] {
  const [texts, known] = [inSlot(entries, slot), inSlot(traits, slot)];
  const { mine, theirs } = texts;
  if (mine === undefined || theirs === undefined) {
    const side = unopposedSide(mapVersions(known, (each) => each?.text));
    return side ? asList(texts[side]) : askWhich(ask, "changed", texts);
  }
  if (slot.guessed.length === 0 || unopposedSide(texts)) return asList(mergeEntry(texts, ask));
  const side = unopposedSide(mapVersions(texts, read));
  if (side) return asList(texts[side]);
  const together = tryMerge((trial) => mergeEntry(texts, trial))?.filter((text) =>
    sides.every((each) => !dequal(read(text), read(texts[each]))),
  );
  const areTwo = known.mine?.title !== known.theirs?.title;
  return askWhich(ask, areTwo || together?.length ? "unclear" : "changed", texts, {
    together: together?.length ? together : undefined,
    both: areTwo || !known.mine?.title ? [theirs, mine] : undefined,
  });
}

/** Where each side has brought in an entry of the same title, asks which of the two stays. */
function withoutDoubles(merged: MergedEntry[], { traits }: ListVersions, ask: Ask): MergedEntry[] {
  const [mine = [], theirs = []] = sides.map((side) => {
    const others = new Set(traits[otherSide(side)].map(({ title }) => title));
    const old = new Set(traits.base.map(({ title }) => title));
    return merged.flatMap((entry) => {
      const known = inSlot(traits, entry.slot);
      const title = known[side]?.title;
      const isBroughtIn = title && !old.has(title) && known[otherSide(side)]?.title !== title;
      return isBroughtIn && others.has(title) ? { entry, ...known[side] } : [];
    });
  });
  const dropped = new Set<MergedEntry>();
  for (const own of mine) {
    const other = theirs.find(({ title, entry }) => title === own.title && entry.slot !== own.entry.slot);
    if (!other) continue;
    const areAdded = [own, other].every(({ entry }) => entry.slot.base === undefined);
    const [ours, others] = [[own.entry.text], [other.entry.text]];
    const choices = { mine: ours, theirs: others, both: own.isKey ? undefined : [...others, ...ours] };
    const answer =
      own.text === other.text && areAdded ? "theirs" : ask({ path: [], reason: "added", base: [], choices });
    if (answer !== "both") dropped.add(answer === "theirs" ? own.entry : other.entry);
  }
  return merged.filter((entry) => !dropped.has(entry));
}

/** The caller asks about the whole list if the alignment is unclear, since only it can write that list. */
export function mergeEntries(list: ListVersions, { slots }: Alignment, ask: Ask): MergedEntry[] {
  const merged = slots.flatMap((slot) => {
    // A question about a deleted entry can only point at its list.
    const askHere: Ask =
      slot.mine === undefined ? (question) => ask({ ...question, path: [] }) : within(ask, slot.mine);
    return mergeSlot(list, slot, askHere).map((text) => ({ text, slot }));
  });
  return withoutDoubles(merged, list, ask);
}

/** Gives a list's merged text, or asks first if that is only the likeliest. */
export function confirmIfUnclear(
  { isUnclear }: Pick<Alignment, "isUnclear">,
  versions: Texts,
  merged: string,
  ask: Ask,
): string | undefined {
  if (!isUnclear) return merged;
  const isNew = sides.every((side) => versions[side] !== merged);
  return askWhich(ask, "unclear", versions, { together: isNew ? [merged] : undefined })[0];
}
