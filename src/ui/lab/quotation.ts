import { atom } from "jotai";
import { isList } from "../../model/json.ts";
import { readStored, writeStored } from "../../client/storage.ts";

const key = "quotation";

/** Keeps the inquiry well under the server's size limit. */
export const mostQuotationItems = 100;

const itemsAtom = atom<string[]>([]);

// Read once mounted, because the prerendered page knows no list. Other windows' changes are followed.
itemsAtom.onMount = (setItems) => {
  function load(): void {
    const stored = readStored("localStorage", key);
    if (isList(stored)) setItems([...new Set(stored.filter((item) => typeof item === "string"))]);
  }
  load();
  addEventListener("storage", load);
  return () => removeEventListener("storage", load);
};

/** The names of the tests and kits that the visitor wants a quotation for. */
export const quotationAtom = atom(
  (get) => get(itemsAtom),
  (get, set, change: (items: string[]) => string[]) => {
    set(itemsAtom, change(get(itemsAtom)));
    writeStored("localStorage", key, get(itemsAtom));
  },
);
