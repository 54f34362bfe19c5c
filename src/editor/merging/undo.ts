import type { Field } from "../../core/schema/field.ts";
import { followField, followNearest } from "../../core/edit/following.ts";
import { exactValueAt } from "../../core/json-text/exact.ts";
import { textIn, withEdits } from "../../core/edit/files.ts";
import { placeKey, type Place } from "../../model/content/place.ts";
import { mergeByAsking, type Occasion } from "./conflicts.tsx";
import { goTo, openedAtom, routeAtom } from "../state/view.ts";
import { fieldAt, filesAtom, historyAtom, replaceFiles, stepBetween, store } from "../state/work.ts";

export const undoing: Occasion = {
  title: "This has been changed again since",
  mine: "Undone",
  theirs: "As it is now",
};

async function stepThroughHistory(from: "past" | "future", to: "past" | "future"): Promise<void> {
  const [history, theirs] = [store.get(historyAtom), store.get(filesAtom)];
  const step = history[from].at(-1);
  if (!step) return;
  const [base, mine] = [withEdits(theirs, step.edits, "now"), withEdits(theirs, step.edits, "was")];
  const files = await mergeByAsking({ base, mine, theirs }, undoing);
  if (!files) return;
  store.set(historyAtom, {
    ...history,
    [from]: history[from].slice(0, -1),
    [to]: [...history[to], stepBetween(theirs, files)],
  });
  replaceFiles(files);
  store.set(routeAtom, step.route);
  showAgain(step.place && followNearest(fieldAt(step.place, mine), files));
}

/** The cursor stays where it is if the place is open already. */
function showAgain(place: Place | undefined): void {
  const open = store.get(openedAtom)?.place;
  if (!place || !open || placeKey(place) !== placeKey(open)) goTo(place);
}

export const undo = (): Promise<void> => stepThroughHistory("past", "future");
export const redo = (): Promise<void> => stepThroughHistory("future", "past");

/** The last value that a field had, if it has been removed. */
export function lastValueOf(field: Field): unknown {
  let files = store.get(filesAtom);
  let found: Field | undefined = field;
  // One step never both removes an entry and adds another, so an entry in the same position is the same one.
  for (const { edits } of store.get(historyAtom).past.toReversed()) {
    files = withEdits(files, edits, "was");
    found &&= followField(found, files, { mayGuess: true });
    if (found?.value) return exactValueAt(textIn(files, found.file), found.path);
  }
  return undefined;
}
