// Keeps the work that Discard or the answer to a conflict has removed, until someone deletes it.
import { dequal } from "dequal";
import { atom, getDefaultStore } from "jotai";
import { editsBetween, type FileEdit, type Files } from "../../core/edit/files.ts";

export interface SetAside {
  title: string;
  words: string;
  /** In milliseconds since 1970. */
  time: number;
  /** The edits that would bring the work back. */
  edits: FileEdit[];
}

export const setAsideAtom = atom<SetAside[]>([]);

export function setAside(title: string, words: string, without: Files, withIt: Files): void {
  const edits = editsBetween(without, withIt);
  getDefaultStore().set(setAsideAtom, (all) =>
    edits.length === 0 || all.some((each) => dequal(each.edits, edits))
      ? all
      : [...all, { title, words, time: Date.now(), edits }],
  );
}
