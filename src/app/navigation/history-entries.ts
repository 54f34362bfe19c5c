import { readStored, writeStored } from "../../client/storage.ts";
import { isList, isRecord } from "../../model/content/json.ts";
import type { PageState } from "./page-state.ts";

const pageStatesKey = "history";
const maxEntries = 50;

export const newEntryKey = (): string => Math.random().toString(36).slice(2);

/** The key of the current history entry. One that the browser made itself is given a key now. */
export function currentEntryKey(): string {
  const state: unknown = history.state;
  if (isRecord(state) && typeof state.key === "string") return state.key;
  const key = newEntryKey();
  history.replaceState({ ...history.state, key }, "");
  return key;
}

function isPageState(value: unknown): value is PageState {
  return isRecord(value) && typeof value.scrollY === "number" && isRecord(value.tabs) && isList(value.open);
}

// An entry's own state cannot be written once Back has left it, so states are kept here by key.
// They are stored too, for Back after a reload or a visit to another site.
let states: Record<string, unknown> | undefined;

function allStates(): Record<string, unknown> {
  const stored = states ?? readStored("sessionStorage", pageStatesKey);
  return isRecord(stored) ? stored : {};
}

export function savedState(key: string): PageState | undefined {
  const state = allStates()[key];
  return isPageState(state) ? state : undefined;
}

export function saveState(key: string, state: PageState): void {
  states = Object.fromEntries([...Object.entries(allStates()), [key, state]].slice(-maxEntries));
  writeStored("sessionStorage", pageStatesKey, states);
}
