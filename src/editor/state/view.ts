// What the editor is looking at.
import { atom, getDefaultStore } from "jotai";
import type { Place, TextPoint } from "../../model/content/place.ts";

export type EditorSection =
  | "pages"
  | "tests"
  | "find"
  | "site"
  | "files"
  | "translations"
  | "launch"
  | "problems"
  | "proposals"
  | "history"
  | "changes"
  | "set-aside";

/** The place whose form is shown. */
export interface OpenPlace {
  place: Place;
  /** Where it stood when it was opened. Other people's changes may have moved it since. */
  origin: Place;
  /** If it was clicked in the page, which then stays as it is: where in its text. */
  picked?: TextPoint;
}

/** Stands for the page that shows a news item. A new story's own route changes with each letter of its headline. */
export const newsItemRoute = (index: string | number = ""): string => `news:${index}`;

export const sectionAtom = atom<EditorSection>("pages");

/** The place whose form is open, on top of the section. */
export const openedAtom = atom<OpenPlace | undefined>(undefined);

export const routeAtom = atom("");

/** The code of the other language that stands beside the main one. */
export const languageAtom = atom<string | undefined>(undefined);

/** The latest thing that was done, for all to read or hear. */
export const statusAtom = atom({ text: "", count: 0 });

const store = getDefaultStore();

export function goTo(target?: Place, picked?: OpenPlace["picked"]): void {
  const place = target && { file: target.file, path: target.path };
  store.set(openedAtom, place && { place, origin: place, picked });
}

export function showSection(section: EditorSection): void {
  store.set(sectionAtom, section);
  goTo(undefined);
}

export const showStatus = (text: string): void =>
  store.set(statusAtom, ({ count }) => ({ text, count: count + 1 }));
