// What a backend tells the screens about sending and fetching.
import { atom, getDefaultStore } from "jotai";
import { limits } from "../../core/limits.ts";

/** Why something takes long just now, such as an upload or a pause. Otherwise it is empty. */
export const delayNoteAtom = atom("");

export const showDelayNote = (note: string): void => getDefaultStore().set(delayNoteAtom, note);

/** The size of the largest file that the backend takes. */
export const largestFileAtom = atom<number>(limits.mediaFileBytes);
