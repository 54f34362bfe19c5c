// Decides where on a page the visitor lands: where they left it, on a # target, on the form or at the top.
import type { PageData, SiteData } from "../../model/site/page-data.ts";
import { focusHeading, moveFocus, restoreFocus } from "./focus.ts";
import { type PageState, restorePageState } from "./page-state.ts";
import { scrollToForm, scrollToTop, stopScrolling } from "./scrolling.ts";
import { namedElement, revealTarget, scrollToTarget } from "./target.ts";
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

/** The part of the page that answers the address's query, such as a list that it filters. */
function queryTarget(): HTMLElement | undefined {
  const query = new URLSearchParams(location.search);
  return [...document.querySelectorAll<HTMLElement>("[data-answers-query]")].find(({ dataset }) =>
    dataset.answersQuery?.split(" ").some((name) => query.has(name)),
  );
}

/** Lands where a link's address points. */
export function arriveByLink(page: PageData, isNewPage: boolean, site: SiteData, store: Store): void {
  const target = revealTarget(store) ?? queryTarget();
  if (target) {
    scrollToTarget(target);
    return moveFocus(target);
  }
  focusHeading();
  if (!scrollToFormIfAsked(site)) scrollToTop(page.scroll === "animated" ? site.timing.scrollToTopMs : 0);
  else if (isNewPage) scrollToTop(0);
}

export function arriveAgain(saved: PageState, store: Store): void {
  restorePageState(saved, store);
  restoreFocus(saved.focused);
}

/** Takes over the first page. The scripts may come late, and must not move what the visitor is looking at. */
export function arriveFirst(saved: PageState | undefined, site: SiteData, store: Store): void {
  const named = namedElement();
  const [hasScrolled, wasShown, top] = [
    scrollY > 0,
    Boolean(named?.offsetParent),
    named?.getBoundingClientRect().top,
  ];
  const isOnNamed = wasShown && top !== undefined && top >= 0 && top < innerHeight / 2;
  const isUnfocused = document.activeElement === document.body || document.activeElement === named;
  const target = revealTarget(store) ?? queryTarget();
  // From here on the tabs' state decides what shows, no longer the address.
  document.documentElement.dataset.ready = "";
  if (saved) {
    restorePageState(hasScrolled && !isOnNamed ? { ...saved, scrollY, row: undefined } : saved, store);
    if (isUnfocused && (scrollY > 0 || saved.focused)) restoreFocus(saved.focused);
  } else if (target && (!hasScrolled || (named && !wasShown))) scrollToTarget(target);
  // An answer above it may have closed.
  else if (named && isOnNamed) scrollBy(0, named.getBoundingClientRect().top - top);
  else if (!hasScrolled) scrollToFormIfAsked(site);
}
