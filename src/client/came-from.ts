import { atom } from "jotai";

/** The route of the page that the visitor had open before this one. */
export const cameFromAtom = atom<string | undefined>(undefined);
