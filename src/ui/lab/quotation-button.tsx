import { useAtom } from "jotai";
import type { ReactNode } from "react";
import { useLabels, usePage } from "../../engine/contexts.ts";
import type { Askable } from "../../model/lab/tests.ts";
import { groupHolding, type Item, mostItems } from "../../model/inquiry/items.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { Icon } from "../icon.tsx";
import { useToast } from "../toasts.tsx";
import { addItem, toQuotationItem, quotationAtom, isItemFor, offeredOn } from "./quotation.ts";

/** Adds a test, a whole group or a kit to the quotation list, or takes it out again. */
export function QuotationButton({ askable, isQuiet }: { askable: Askable; isQuiet?: boolean }): ReactNode {
  const labels = useLabels().quotation;
  const [items, changeItems] = useAtom(quotationAtom);
  const toast = useToast();
  const { name, parts } = askable;
  const page = usePage();
  const group = groupHolding(askable, items);
  const isAdded = Boolean(group) || items.some((item) => isItemFor(item, askable));
  const label = isAdded ? labels.added : parts ? fillGaps(labels.addAll, { count: parts }) : labels.add;

  /** To take one test out of a whole group leaves the others, each with the group's samples. */
  function without(all: Item[]): Item[] {
    const others = offeredOn(page)
      .filter(({ within }) => group && within === group.id)
      .map((test) => ({ ...toQuotationItem(test), count: group?.count }));
    return [...all.filter(({ id }) => !group || id !== group.id), ...others]
      .reduce(addItem, [])
      .filter((item) => !isItemFor(item, askable));
  }

  function toggle(): void {
    if (!isAdded && items.length >= mostItems) return toast(labels.full);
    changeItems((all) => (isAdded ? without(all) : addItem(all, toQuotationItem(askable))));
    const { name: listed } = toQuotationItem(askable);
    toast(fillGaps(isAdded ? labels.removedToast : labels.addedToast, { name: listed }), listed);
  }

  return (
    <button
      type="button"
      className={`button needs-script${isQuiet || isAdded || parts ? " quiet" : ""}`}
      aria-label={`${label}: ${name}`}
      data-once=""
      onClick={toggle}
    >
      <Icon icon={isAdded ? "check" : parts ? "layers" : "plus"} />
      <span>{label}</span>
    </button>
  );
}
