import { useAtom } from "jotai";
import type { ReactNode } from "react";
import { mostQuotationItems, quotationAtom } from "./quotation.ts";
import { useLabels } from "../../engine/contexts.ts";
import { fill } from "../../model/wording.ts";
import { Icon } from "../icon.tsx";
import { useToast } from "../toasts.tsx";

/** Adds a test or a kit to the quotation list, or takes it out again. */
export function QuotationButton({ name, isQuiet }: { name: string; isQuiet?: boolean }): ReactNode {
  const labels = useLabels().quotation;
  const [items, changeItems] = useAtom(quotationAtom);
  const toast = useToast();
  const isAdded = items.includes(name);
  const label = isAdded ? labels.added : labels.add;

  function toggle(): void {
    if (!isAdded && items.length >= mostQuotationItems) return toast(labels.full);
    changeItems((all) => (isAdded ? all.filter((item) => item !== name) : [...all, name]));
    toast(fill(isAdded ? labels.removedToast : labels.addedToast, { name }), name);
  }

  return (
    <button
      type="button"
      className={`button needs-script${isQuiet || isAdded ? " quiet" : ""}`}
      aria-label={`${label}: ${name}`}
      data-once=""
      onClick={toggle}
    >
      <Icon icon={isAdded ? "check" : "plus"} />
      <span>{label}</span>
    </button>
  );
}
