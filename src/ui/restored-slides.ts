import { atom } from "jotai";

/** The slide that each carousel showed when the visitor left the page, by its block's id. History sets it. */
export const restoredSlidesAtom = atom<Record<string, number>>({});
