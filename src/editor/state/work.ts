// The content as it was read, as it is now, and every step between.
import { atom, getDefaultStore } from "jotai";
import { withAnswer } from "../fields/edits.ts";
import { type Field, fieldAt } from "../fields/field.ts";
import { changesBetween, type Files } from "../files/files.ts";
import { keyOf, type Place } from "../files/place.ts";
import { goTo, openedAtom, routeAtom } from "./view.ts";

export const store = getDefaultStore();

export const savedAtom = atom<Files>(new Map());
export const filesAtom = atom<Files>(new Map());
export const unsavedAtom = atom((get) => changesBetween(get(savedAtom), get(filesAtom)));

interface Step {
  files: Files;
  /** Where the change was made. */
  place?: Place;
  route: string;
}

export const historyAtom = atom<Record<"past" | "future", Step[]>>({ past: [], future: [] });

const pauseMs = 1000;
let typing: { key?: string; at: number } = { at: 0 };

const present = (): Step => ({
  files: store.get(filesAtom),
  place: store.get(openedAtom)?.place,
  route: store.get(routeAtom),
});

/** Changes that follow each other closely in the field `key` are undone as one. */
export function change(edit: (files: Files, saved: Files) => Files, key?: string): void {
  const before = present();
  const files = edit(before.files, store.get(savedAtom));
  if (files === before.files) return;
  const isSameStep = key !== undefined && key === typing.key && Date.now() - typing.at < pauseMs;
  typing = { key, at: Date.now() };
  store.set(historyAtom, ({ past }) => ({ past: isSameStep ? past : [...past, before], future: [] }));
  store.set(filesAtom, files);
}

export const answer = (field: Field, value: unknown): void =>
  change((files, saved) => withAnswer(files, fieldAt(field, files), value, saved), keyOf(field));

function travel(from: "past" | "future", to: "past" | "future"): void {
  const history = store.get(historyAtom);
  const step = history[from].at(-1);
  if (!step) return;
  typing = { at: 0 };
  store.set(historyAtom, {
    ...history,
    [from]: history[from].slice(0, -1),
    [to]: [...history[to], present()],
  });
  store.set(filesAtom, step.files);
  store.set(routeAtom, step.route);
  if (step.place !== store.get(openedAtom)?.place) goTo(step.place);
}

export const undo = (): void => travel("past", "future");
export const redo = (): void => travel("future", "past");

/** Starts from other files. The earlier steps go, since going back to one would undo other people's changes. */
export function startFrom(saved: Files, files: Files): void {
  store.set(historyAtom, { past: [], future: [] });
  store.set(savedAtom, saved);
  store.set(filesAtom, files);
}
