// Lays the three versions of a list side by side, in the order that the merged list has.
import { groupBy } from "../helpers/group-by.ts";
import { commonRun, type Origins, pairEntries } from "./pairing.ts";
import type { Traits } from "./traits.ts";
import { otherSide, type Side, sides, type Versions } from "./versions.ts";

/** One entry, by its index in each version that has it. */
export interface Slot extends Partial<Versions<number>> {
  /** The sides on which it only stands where the base's entry stood, and may be something else. */
  guessed: Side[];
}

export const isShared = ({ mine, theirs }: Slot): boolean => mine !== undefined && theirs !== undefined;

export interface Alignment {
  slots: Slot[];
  /** The list as a whole can be read in more ways than one, and `slots` is only the likeliest. */
  isUnclear: boolean;
}

export const inSlot = <Item>(lists: Versions<Item[]>, slot: Slot): Versions<Item | undefined> => ({
  base: lists.base[slot.base ?? -1],
  mine: lists.mine[slot.mine ?? -1],
  theirs: lists.theirs[slot.theirs ?? -1],
});

/** The entries of the base that a side has moved. */
function movedIn(origins: Origins): Set<number> {
  const order = origins.flatMap((origin) => origin?.index ?? []);
  const stayed = commonRun(
    order.toSorted((a, b) => a - b),
    order,
  ).map(([, position]) => order[position]);
  const isStaying = new Set(stayed);
  return new Set(order.filter((index) => !isStaying.has(index)));
}

/** Orders two entries as the side that has swapped them does, if one has. */
function compareSlots(a: Slot, b: Slot): number {
  const orderIn = (version: "base" | Side): number => Math.sign((a[version] ?? 0) - (b[version] ?? 0));
  return orderIn(orderIn("mine") === orderIn("base") ? "theirs" : "mine");
}

/** How many entries one has changed places with on a side. */
const countPassed = (slot: Slot, ofBase: Slot[], side: Side): number =>
  ofBase.filter(
    (each) => ((each[side] ?? NaN) - (slot[side] ?? 0)) * ((each.base ?? 0) - (slot.base ?? 0)) < 0,
  ).length;

/** Whether a side has deleted, copied or moved one of several equal entries, while the other has changed one. */
function mixesUpTwins(traits: Versions<Traits[]>, slots: Slot[], side: Side, hasMoves: boolean): boolean {
  const twins = groupBy(slots, (slot) => inSlot(traits, slot).base?.text);
  return [...twins].some(([text, group]) => {
    if (group.length < 2) return false;
    const isChanged = group.some((slot) => inSlot(traits, slot)[otherSide(side)]?.text !== text);
    const isInPlace = traits[side].length === traits.base.length && group.every((s) => s[side] === s.base);
    const count = traits[side].filter((entry) => entry.text === text).length;
    return isChanged && !isInPlace && (hasMoves || count !== group.length);
  });
}

export function alignLists(traits: Versions<Traits[]>): Alignment {
  const origins = {
    mine: pairEntries(traits.base, traits.mine),
    theirs: pairEntries(traits.base, traits.theirs),
  };
  const moved = { mine: movedIn(origins.mine), theirs: movedIn(origins.theirs) };
  const ofBase = traits.base.map((_, base): Slot => ({ base, guessed: [] }));
  for (const side of sides)
    for (const [index, origin] of origins[side].entries()) {
      const slot = ofBase[origin?.index ?? -1];
      if (slot) slot[side] = index;
      if (origin?.isGuess) slot?.guessed.push(side);
    }

  const slots = ofBase.filter(isShared).toSorted(compareSlots);
  const hasOrderClash =
    sides.every((side) => moved[side].size > 0) &&
    slots.some((slot, index) => slots.slice(index + 1).some((later) => compareSlots(slot, later) > 0));

  // An entry that one side has deleted keeps its slot for now, so that additions next to it can be placed.
  let previous: Slot | undefined;
  for (const [index, slot] of ofBase.entries()) {
    if (!isShared(slot)) slots.splice(previous ? slots.indexOf(previous) + 1 : 0, 0, slot);
    if (!isShared(slot) || sides.every((side) => !moved[side].has(index))) previous = slot;
  }

  for (const side of sides) {
    const other = otherSide(side);
    let at = 0;
    for (const [index, origin] of origins[side].entries()) {
      const slot = ofBase[origin?.index ?? -1];
      if (slot && origin) {
        // An addition does not go along with a neighbour that the other side has moved.
        if (!moved[isShared(slot) ? other : side].has(origin.index)) at = slots.indexOf(slot) + 1;
        continue;
      }
      const ahead = slots.slice(at);
      const additions = ahead.slice(
        0,
        [...ahead, undefined].findIndex((each) => !each || "base" in each),
      );
      const same = additions.find((each) => inSlot(traits, each)[other]?.text === traits[side][index]?.text);
      if (same) same[side] = index;
      else slots.splice(at, 0, { [side]: index, guessed: [] });
      at = same ? slots.indexOf(same) + 1 : at + 1;
    }
  }

  // An entry that seems deleted or replaced may live on in any that is new on that side. Whether it does matters if
  // the other side has deleted it, or has carried it past more than a neighbour.
  const mayLiveOn = (side: Side): boolean => {
    const other = otherSide(side);
    const isStranger = (slot: Slot): boolean =>
      slot[side] !== undefined &&
      (slot.base === undefined || slot.guessed.includes(side)) &&
      inSlot(traits, slot).mine?.text !== inSlot(traits, slot).theirs?.text;
    const isAtStake = (slot: Slot, index: number): boolean =>
      slot[other] === undefined
        ? slot[side] === undefined
        : (slot[side] === undefined || slot.guessed.includes(side)) &&
          moved[other].has(index) &&
          countPassed(slot, ofBase, other) > 1;
    return slots.some(isStranger) && ofBase.some(isAtStake);
  };
  const hasTwinClash = sides.some((side) => mixesUpTwins(traits, ofBase, side, moved[side].size > 0));
  return { slots, isUnclear: hasOrderClash || hasTwinClash || sides.some(mayLiveOn) };
}
