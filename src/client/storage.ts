import { atom, type WritableAtom } from "jotai";
import { isList } from "../model/content/json.ts";

type Area = "localStorage" | "sessionStorage";

// Storage can be blocked, full or damaged. The site then works from memory.

export function readStored(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Stores a value, or with none removes the key. */
export function writeStored(area: Area, key: string, value: unknown): void {
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
  } catch {
    // The value is then not kept past this page.
  }
}

/** A list that is kept in this browser, and follows the changes that other windows make. */
export function storedListAtom<Entry>(
  key: string,
  parse: (stored: unknown) => Entry[],
): WritableAtom<Entry[], [change: (entries: Entry[]) => Entry[]], void> {
  const read = (): Entry[] | undefined => {
    const stored = readStored("localStorage", key);
    return isList(stored) ? stored.flatMap(parse) : undefined;
  };
  const entriesAtom = atom<Entry[]>([]);
  // Read once mounted, because the prerendered page knows no list.
  entriesAtom.onMount = (setEntries) => {
    const load = (): void => setEntries((entries) => read() ?? entries);
    load();
    // A page that Back brings out of the browser's cache has heard of no change meanwhile.
    const events = ["storage", "pageshow"];
    for (const type of events) addEventListener(type, load);
    return () => events.forEach((type) => removeEventListener(type, load));
  };
  return atom(
    (get) => get(entriesAtom),
    (get, set, change) => {
      const entries = change(get(entriesAtom));
      // Every page brings the list up to date, and thousands of buttons may be watching it.
      if (JSON.stringify(entries) === JSON.stringify(get(entriesAtom))) return;
      set(entriesAtom, entries);
      writeStored("localStorage", key, entries);
    },
  );
}
