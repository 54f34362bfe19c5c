// What the editor is looking at.
import { atom, getDefaultStore } from "jotai";
import type { Opened, Place } from "../files/place.ts";

export type Section =
  "pages" | "site" | "files" | "translations" | "launch" | "problems" | "proposals" | "set-aside";

export const sectionAtom = atom<Section>("pages");

/** Its form lies over the section. */
export const openedAtom = atom<Opened | undefined>(undefined);

export const routeAtom = atom("");

/** The code of the other language that stands beside the main one. */
export const languageAtom = atom<string | undefined>(undefined);

/** The latest thing that was done, for all to read or hear. */
export const statusAtom = atom({ text: "", count: 0 });

const store = getDefaultStore();

export function goTo(target?: Place, picked?: Opened["picked"]): void {
  const place = target && { file: target.file, path: target.path };
  store.set(openedAtom, place && { place, origin: place, picked });
}

export function showSection(section: Section): void {
  store.set(sectionAtom, section);
  goTo(undefined);
}

export const say = (text: string): void => store.set(statusAtom, ({ count }) => ({ text, count: count + 1 }));
