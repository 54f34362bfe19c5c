import { flushSync } from "react-dom";
import { selectedTabsAtom } from "../../ui/tab-set.tsx";
import type { Store } from "../navigation/visit.ts";

const queryAll = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];

/** Records which matching elements are open. The returned function finds the new elements that replaced them. */
function trackReplacements(selector: string, isOn: (element: HTMLElement) => boolean): () => HTMLElement[] {
  const before = queryAll(selector);
  const chosen = new Set(before.filter(isOn));
  return () =>
    queryAll(selector).filter((element, index) => {
      const former = before[index];
      return former && chosen.has(former) && !former.isConnected && !before.includes(element);
    });
}

/**
 * Renders a change without moving the editor. Ids come from titles, so a retitled tab or answer is a new one
 * to React: it stays open here because it stands where the old one stood.
 */
export function keepingPlace(store: Store, render: () => void): void {
  const top = scrollY;
  const panels = trackReplacements("[data-tab-set]", (panel) => !panel.hasAttribute("hidden"));
  const answers = trackReplacements("main details", (details) => details.hasAttribute("open"));
  flushSync(render);
  const tabs = Object.fromEntries(panels().map(({ dataset, id }) => [dataset.tabSet, id]));
  flushSync(() => store.set(selectedTabsAtom, (selected) => ({ ...selected, ...tabs })));
  for (const details of answers()) details.setAttribute("open", "");
  if (scrollY !== top) scrollTo(0, top);
}
