// Decides where on a page the visitor lands: where they left it, on a # target, on the form or at the top.
import type { PageData, SiteData } from "../../model/site/page-data.ts";
import { moveFocus } from "./focus.ts";
import { type PageState, restorePageState } from "./page-state.ts";
import { scrollToForm, scrollToTop, stopScrolling } from "./scrolling.ts";
import { revealTarget, scrollToTarget } from "./target.ts";
import type { Store } from "./visit.ts";

let formTimer: ReturnType<typeof setTimeout> | undefined;

/** Scrolls to the form if the address asks for it, and returns whether it does. */
function scrollToFormIfAsked({ timing, layout }: SiteData): boolean {
  const isAsked = new URLSearchParams(location.search).get("scrollToForm") === "true";
  if (isAsked) formTimer = setTimeout(() => scrollToForm(layout.formOffsetPx), timing.scrollToFormDelayMs);
  return isAsked;
}

/** Ends whatever scrolling the previous navigation still has under way. */
export function cancelPendingScroll(): void {
  clearTimeout(formTimer);
  stopScrolling();
}

/** Lands where a link's address points. */
export function scrollAfterNavigation(
  page: PageData,
  isNewPage: boolean,
  site: SiteData,
  store: Store,
): void {
  const target = revealTarget(store);
  if (target) {
    scrollToTarget(target);
    moveFocus(target);
  } else if (!scrollToFormIfAsked(site))
    scrollToTop(page.scroll === "animated" ? site.timing.scrollToTopMs : 0);
  else if (isNewPage) scrollToTop(0);
}

/** Brings the first page into the state that its address or its history asks for. */
export function restoreFirstPage(saved: PageState | undefined, site: SiteData, store: Store): void {
  const target = revealTarget(store);
  // From here on the tabs' state decides what shows, no longer the address.
  document.documentElement.dataset.ready = "";
  // The scripts may come late, and must not pull the page from under a visitor who has scrolled.
  const hasScrolled = scrollY > 0;
  const isTargetInView = target && Math.abs(target.getBoundingClientRect().top) < innerHeight / 2;
  if (saved) restorePageState({ ...saved, scrollY: hasScrolled && !target ? scrollY : saved.scrollY }, store);
  else if (target && (!hasScrolled || isTargetInView)) scrollToTarget(target);
  else if (!hasScrolled) scrollToFormIfAsked(site);
}
