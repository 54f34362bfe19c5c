import { storedListAtom } from "../../client/storage.ts";
import type { Askable } from "../../model/lab/tests.ts";
import { factsOf, type Item, parseItem, withoutOverlaps } from "../../model/inquiry/items.ts";
import type { PageData } from "../../model/site/page-data.ts";
import { withoutMarks } from "../../model/content/marks.ts";

/** The tests and kits that the visitor wants a quotation for. */
export const quotationAtom = storedListAtom("quotation", parseItem);

/** A group takes the place of those of its tests that were there. */
export const addItem = (items: Item[], item: Item): Item[] =>
  withoutOverlaps([...items.filter(({ within }) => !item.parts || within !== item.id), item]);

export const toQuotationItem = ({ id, name, fullName, ...facts }: Askable): Item => ({
  id,
  name: withoutMarks(fullName ?? name),
  ...factsOf(facts),
  code: facts.code && withoutMarks(facts.code),
});

export const isItemFor = (item: Item, askable: Askable): boolean =>
  item.id
    ? [askable.id, askable.rowId].includes(item.id)
    : [askable.name, askable.formerName].includes(item.name);

export const offeredOn = ({ catalogue, askables }: PageData): Askable[] =>
  catalogue ?? Object.values(askables);

/** A stored item may be older than the groups that the page's buttons and links go by. */
export function withPageFacts(item: Item, page: PageData): Item {
  const askable = offeredOn(page).find((each) => isItemFor(item, each));
  return askable ? { ...item, ...toQuotationItem(askable) } : item;
}
