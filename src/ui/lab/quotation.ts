import { atom } from "jotai";
import { readStored, writeStored } from "../../client/storage.ts";
import { isList, isRecord } from "../../model/content/json.ts";
import type { Askable } from "../../model/lab/tests.ts";
import { isSameItem, type Item } from "../../model/inquiry/items.ts";
import { withoutMarks } from "../../model/content/marks.ts";

const quotationKey = "quotation";

/** Reads a stored item. A list that the first release stored holds plain names. */
function parseStoredItem(stored: unknown): Item[] {
  const { id, name, count } = isRecord(stored) ? stored : { id: undefined, name: stored, count: undefined };
  const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
  return typeof name === "string" ? [{ id: text(id), name, count: text(count) }] : [];
}

export const addItem = (items: Item[], item: Item): Item[] =>
  items.some((other) => isSameItem(item, other)) ? items : [...items, item];

export const toQuotationItem = ({ id, name, fullName }: Askable): Item => ({
  id,
  name: withoutMarks(fullName ?? name),
});

export const isItemFor = (item: Item, askable: Askable): boolean =>
  item.id ? item.id === askable.id : [askable.name, askable.formerName].includes(item.name);

const itemsAtom = atom<Item[]>([]);

// Read once mounted, because the prerendered page knows no list. Other windows' changes are followed.
itemsAtom.onMount = (setItems) => {
  function load(): void {
    const stored = readStored("localStorage", quotationKey);
    if (isList(stored)) setItems(stored.flatMap(parseStoredItem).reduce(addItem, []));
  }
  load();
  addEventListener("storage", load);
  return () => removeEventListener("storage", load);
};

/** The tests and kits that the visitor wants a quotation for. */
export const quotationAtom = atom(
  (get) => get(itemsAtom),
  (get, set, change: (items: Item[]) => Item[]) => {
    set(itemsAtom, change(get(itemsAtom)));
    writeStored("localStorage", quotationKey, get(itemsAtom));
  },
);
