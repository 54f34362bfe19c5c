import { flushSync } from "react-dom";
import { selectedTabsAtom } from "../../ui/tab-set.tsx";
import { focusedIndex, restoreFocus } from "./focus.ts";
import type { Store } from "./visit.ts";

/** How a page stood when the visitor left it. */
export interface PageState {
  scrollY: number;
  tabs: Record<string, string>;
  /** The ids of the open answers. */
  open: string[];
  focus?: number;
}

const pageDetails = (): HTMLDetailsElement[] => [
  ...document.querySelectorAll<HTMLDetailsElement>("main details[id]"),
];

export function readPageState(store: Store): PageState {
  const open = pageDetails().flatMap((details) => (details.open ? [details.id] : []));
  return { scrollY, tabs: store.get(selectedTabsAtom), open, focus: focusedIndex() };
}

export function restorePageState({ tabs, open, focus, scrollY: top }: PageState, store: Store): void {
  flushSync(() => store.set(selectedTabsAtom, tabs));
  for (const details of pageDetails()) details.open = open.includes(details.id);
  scrollTo(0, top);
  if (top > 0 || (focus ?? -1) >= 0) restoreFocus(focus);
}
