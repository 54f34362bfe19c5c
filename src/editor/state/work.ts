// The content as it was read, as it is now, and every step between.
import { findField } from "../../core/edit/fields.ts";
import { changesBetween, editsBetween, type FileEdit, type Files, withEdits } from "../../core/edit/files.ts";
import type { Field } from "../../core/schema/field.ts";
import { definitions } from "../setup.ts";
import { type Place, placeKey } from "../../model/content/place.ts";
import { useAtomValue, atom, getDefaultStore } from "jotai";
import { withAnswer } from "../../core/edit/values.ts";
import { followField } from "../../core/edit/following.ts";
import { openedAtom, routeAtom, showStatus } from "./view.ts";

export const store = getDefaultStore();

export const savedAtom = atom<Files>(new Map());
export const filesAtom = atom<Files>(new Map());
export const useFiles = (): Files => useAtomValue(filesAtom);
export const unsavedAtom = atom((get) => changesBetween(get(savedAtom), get(filesAtom)));

/** Counts the changes that no control has made. Only these may change what a control shows while it is typed in. */
export const outsideChangesAtom = atom(0);

/** One undo step. It holds only the files that it changed, so it still applies after other people's changes. */
export interface Step {
  edits: FileEdit[];
  /** Where the change was made. */
  place?: Place;
  route: string;
}

export const historyAtom = atom<Record<"past" | "future", Step[]>>({ past: [], future: [] });

/** The JSON text of an entry that was cut, and the sort of list that takes it. */
export const cutAtom = atom<{ text: string; sort: string } | undefined>(undefined);

const undoPauseMs = 1000;
let typing: { key?: string; at: number } = { at: 0 };

export const stepBetween = (before: Files, after: Files): Step => ({
  edits: editsBetween(before, after),
  place: store.get(openedAtom)?.place,
  route: store.get(routeAtom),
});

/** Replaces the files without adding an undo step. */
export function replaceFiles(files: Files): void {
  typing = { at: 0 };
  store.set(outsideChangesAtom, (count) => count + 1);
  store.set(filesAtom, files);
}

/** A control gives its field's `key`. Its changes are undone as one if they follow each other closely. */
export function change(edit: (files: Files, saved: Files) => Files, key?: string): void {
  const before = store.get(filesAtom);
  const files = edit(before, store.get(savedAtom));
  if (changesBetween(before, files).length === 0) return;
  const { past } = store.get(historyAtom);
  const isSameStep = key !== undefined && key === typing.key && Date.now() - typing.at < undoPauseMs;
  const [earlier, begun] = isSameStep ? [past.slice(0, -1), past.at(-1)?.edits ?? []] : [past, []];
  const step = stepBetween(withEdits(before, begun, "was"), files);
  store.set(historyAtom, { past: [...earlier, step], future: [] });
  if (key === undefined) return replaceFiles(files);
  typing = { key, at: Date.now() };
  store.set(filesAtom, files);
}

/** Changes a field wherever it stands by now, since a dialog or an upload can take a while. */
export function changeField(
  field: Field,
  edit: (files: Files, present: Field, saved: Files) => Files,
  key?: string,
): void {
  const present = followField(field, store.get(filesAtom), { mayGuess: true });
  if (present) change((files, saved) => edit(files, present, saved), key);
  else showStatus("That is no longer part of the site, so nothing was changed.");
}

export const setFieldValue = (field: Field, value: unknown): void =>
  changeField(field, (files, present, saved) => withAnswer(files, present, value, saved), placeKey(field));

// The core's fields, with this site's kinds of block.

export const fieldAt = (place: Place, files: Files): Field => findField(place, files, definitions);

export const fileField = (file: string, files: Files): Field => fieldAt({ file, path: [] }, files);
