// The rules for the address, the history, the scroll position and the focus.
//
// 1. A link adds one entry, unless it leads to the address that is shown. A tab or a filter rewrites the entry.
// 2. An address means the same to everyone. A link lands on what it names, or else at the top with the first tabs,
//    and the focus goes where it lands.
// 3. Back, Forward and a reload bring back an entry as it was left: scroll, tabs, answers, slides and focus.
// 4. A dialog or the phone menu is a layer, with one entry for as long as it is open. Closing it gives the focus
//    back to its opener. Every link waits until that entry is gone.
// 5. Scripts that come late move nothing that the visitor is looking at.
//
// client/history.ts does all the writing, for blocks too, and boot.ts stands in until the scripts run.
import { flushSync } from "react-dom";
import type { RouterOptions } from "wouter";
import { cameFromAtom } from "../../client/came-from.ts";
import {
  addHistoryEntry,
  announceAddress,
  currentEntryKey,
  fromPageEntry,
  watchHistory,
} from "../../client/history.ts";
import type { PageData, SiteData } from "../../model/site/page-data.ts";
import { isRoute, routeOfPath } from "../../model/site/routes.ts";
import { documentTitle } from "../../model/content/wording.ts";
import { restoredSlidesAtom } from "../../ui/restored-slides.ts";
import { selectedTabsAtom } from "../../ui/tab-set.tsx";
import { arriveAgain, arriveByLink, arriveFirst, cancelPendingScroll } from "./arrival.ts";
import { focusPressed } from "./focus.ts";
import { createPageLoader, type Loaded, onLinkIntent } from "./page-loader.ts";
import { reportPage } from "./page-report.ts";
import { savedState, savePageState } from "./page-state.ts";
import { isLoadingAtom, type Store, visitAtom } from "./visit.ts";

export interface SiteNavigator {
  /** Stands between wouter's links and the history: the next page is fetched first, then swapped in. */
  aroundNav: NonNullable<RouterOptions["aroundNav"]>;
  /** Takes over from the browser, once the first page has hydrated. */
  start(): void;
}

export function createNavigator(site: SiteData, store: Store): SiteNavigator {
  const loader = createPageLoader(site);
  /** Pages that were shown, so that Back needs no network. */
  const seen = new Map<string, PageData>();
  const routeAt = (pathname: string): string => routeOfPath(site.routeBase, pathname);
  let shownRoute = routeAt(location.pathname);
  /** The entry whose page is shown, and the one that the history stands on. They differ while a page loads. */
  let [entryKey, latestKey] = ["", ""];
  let latestRequest = 0;

  /** Resolves to undefined if a later navigation has started meanwhile. */
  async function loadUnlessSuperseded(route: string, known?: PageData): Promise<Loaded | undefined> {
    const request = ++latestRequest;
    cancelPendingScroll();
    const slow = setTimeout(
      () => request === latestRequest && store.set(isLoadingAtom, true),
      site.timing.loadingDelayMs,
    );
    const loaded = known ?? (await loader.load(route));
    clearTimeout(slow);
    if (request !== latestRequest) return undefined;
    store.set(isLoadingAtom, false);
    return loaded;
  }

  function show(route: string, loaded: PageData | "unreachable"): void {
    const before = store.get(visitAtom);
    const page = loaded === "unreachable" ? before?.page : loaded;
    if (!page) return;
    const isNewPage = route !== shownRoute || Boolean(before?.failedRoute);
    if (route !== shownRoute) store.set(cameFromAtom, shownRoute);
    shownRoute = route;
    entryKey = latestKey = currentEntryKey();
    const saved = savedState(entryKey);
    flushSync(() => {
      store.set(visitAtom, page === loaded ? { page } : { page, failedRoute: route });
      if (isNewPage || !location.hash) store.set(selectedTabsAtom, {});
      store.set(restoredSlidesAtom, {});
      announceAddress();
    });
    if (page !== loaded) document.title = documentTitle(site.labels.failure.title, site.name);
    else if (isNewPage) reportPage(page, site);
    if (page === loaded) seen.set(route, page);

    if (saved) arriveAgain(saved, store);
    else arriveByLink(page, isNewPage, site, store);
  }

  const aroundNav: SiteNavigator["aroundNav"] = async (_navigate, to) => {
    const url = new URL(to, location.href);
    const route = routeAt(url.pathname);
    const loaded = await loadUnlessSuperseded(route, route === shownRoute ? seen.get(route) : undefined);
    if (!loaded) return undefined;
    const request = latestRequest;
    return fromPageEntry(() => {
      if (request !== latestRequest) return;
      if (loaded === "outdated") return location.assign(url);
      savePageState(entryKey, store);
      addHistoryEntry(url);
      show(route, loaded);
    });
  };

  async function onBackOrForward(): Promise<void> {
    // A layer's entry has the key of the page under it.
    if (currentEntryKey() === latestKey) return;
    latestKey = currentEntryKey();
    savePageState(entryKey, store);
    const route = routeAt(location.pathname);
    const loaded = await loadUnlessSuperseded(route, seen.get(route));
    if (loaded === "outdated") location.reload();
    else if (loaded) show(route, loaded);
  }

  function start(): void {
    const page = store.get(visitAtom)?.page;
    if (!page) return;
    entryKey = latestKey = currentEntryKey();
    seen.set(shownRoute, page);
    const before =
      document.referrer.startsWith(`${location.origin}/`) && routeAt(new URL(document.referrer).pathname);
    if (before && before !== shownRoute) store.set(cameFromAtom, before);
    reportPage(page, site);
    arriveFirst(savedState(entryKey), site, store);
    watchHistory(onBackOrForward);
    addEventListener("click", focusPressed, true);
    addEventListener("pagehide", () => savePageState(entryKey, store));
    onLinkIntent((pathname) => {
      const route = routeAt(pathname);
      if (route !== shownRoute && isRoute(route)) loader.prefetch(route);
    });
  }

  return { aroundNav, start };
}
