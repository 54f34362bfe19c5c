import { flushSync } from "react-dom";
import { readStored, writeStored } from "../../client/storage.ts";
import { isList, isRecord } from "../../model/content/json.ts";
import { restoredSlidesAtom } from "../../ui/restored-slides.ts";
import { selectedTabsAtom } from "../../ui/tab-set.tsx";
import { type FocusPlace, focusPlace } from "./focus.ts";
import { holdAt } from "./scrolling.ts";
import type { Store } from "./visit.ts";

/** How a page stood when the visitor left it. */
export interface PageState {
  scrollY: number;
  /** A long list guesses the height of the rows that were not seen, so its own row says more than `scrollY`. */
  row?: { id: string; top: number };
  tabs: Record<string, string>;
  /** The ids of the open answers. */
  open: string[];
  slides?: Record<string, number>;
  focused?: FocusPlace;
}

const statesKey = "history";
const maxEntries = 50;

// An entry's own state cannot be written once Back has left it, so states are kept here by key.
// They are stored too, for Back after a reload or a visit to another site.
let ownStates: Record<string, unknown> = {};

function allStates(): Record<string, unknown> {
  const stored = readStored("sessionStorage", statesKey);
  return isRecord(stored) ? stored : ownStates;
}

function isPageState(value: unknown): value is PageState {
  return isRecord(value) && typeof value.scrollY === "number" && isRecord(value.tabs) && isList(value.open);
}

export function savedState(entryKey: string): PageState | undefined {
  const state = allStates()[entryKey];
  return isPageState(state) ? state : undefined;
}

const pageDetails = (): HTMLDetailsElement[] => [
  ...document.querySelectorAll<HTMLDetailsElement>("main details[id]"),
];

function rowInView(): PageState["row"] {
  const row = document.elementFromPoint(innerWidth / 2, innerHeight / 2)?.closest("li[id]");
  return row ? { id: row.id, top: row.getBoundingClientRect().top } : undefined;
}

export function savePageState(entryKey: string, store: Store): void {
  const slides = [...document.querySelectorAll<HTMLElement>("[data-slides]")];
  const state: PageState = {
    scrollY,
    row: rowInView(),
    tabs: store.get(selectedTabsAtom),
    open: pageDetails().flatMap((details) => (details.open ? [details.id] : [])),
    slides: Object.fromEntries(slides.map(({ dataset }) => [dataset.slides, Number(dataset.index)])),
    focused: focusPlace(),
  };
  ownStates = Object.fromEntries([...Object.entries(allStates()), [entryKey, state]].slice(-maxEntries));
  writeStored("sessionStorage", statesKey, ownStates);
}

export function restorePageState(state: PageState, store: Store): void {
  flushSync(() => {
    store.set(selectedTabsAtom, state.tabs);
    store.set(restoredSlidesAtom, { ...state.slides });
  });
  for (const details of pageDetails()) details.open = state.open.includes(details.id);
  scrollTo(0, state.scrollY);
  const row = state.row && document.getElementById(state.row.id);
  if (row) holdAt(row, state.row?.top ?? 0);
}
