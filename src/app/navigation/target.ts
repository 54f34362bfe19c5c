import { flushSync } from "react-dom";
import { decodeAddress } from "../../model/site/routes.ts";
import { selectedTabsAtom, tabIdOf } from "../../ui/tab-set.tsx";
import type { Store } from "./visit.ts";

export const namedElement = (): HTMLElement | null =>
  document.getElementById(decodeAddress(location.hash.slice(1)));

/** Opens every tab and answer around what the address names after #, and gives the element to land on. */
export function revealTarget(store: Store): HTMLElement | undefined {
  const target = namedElement();
  if (!target) return undefined;
  const tabs: Record<string, string> = {};
  for (let element: HTMLElement | null = target; element; element = element.parentElement) {
    if (element.dataset.tabSet) tabs[element.dataset.tabSet] = element.id;
    if (element instanceof HTMLDetailsElement) element.open = true;
  }
  // An address means the same to everyone, so the tabs inside what it names start afresh.
  const elsewhere = Object.entries(store.get(selectedTabsAtom)).filter(
    ([, panelId]) => !target.contains(document.getElementById(panelId)),
  );
  flushSync(() => store.set(selectedTabsAtom, { ...Object.fromEntries(elsewhere), ...tabs }));
  return (
    document.getElementById(tabIdOf(target.id)) ??
    target.querySelector<HTMLElement>(":scope > summary") ??
    target
  );
}

/** A tab is shown with its neighbours, which may wrap onto the line above. */
export const scrollToTarget = (target: HTMLElement): void =>
  (target.closest(".tab-list") ?? target).scrollIntoView();
