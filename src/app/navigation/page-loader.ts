import { registry } from "../../blocks/list.ts";
import { deadline } from "../../client/deadline.ts";
import { loadBlocks } from "../../engine/registry.tsx";
import type { PageData, PageResponse, SiteData } from "../../model/site/page-data.ts";
import { pageDataPath } from "../../model/site/routes.ts";

/** "outdated": this build cannot show the page, so the browser must load it afresh. */
export type Loaded = PageData | "outdated" | "unreachable";

/** Long enough to bridge a hover and its click, and short enough to notice a new deployment. */
const prefetchLifeMs = 10_000;
const fetchTimeoutMs = 30_000;

async function fetchPage(route: string, { routeBase, build }: SiteData): Promise<Loaded> {
  const options = { cache: "no-cache", signal: deadline(fetchTimeoutMs) } as const;
  const response = await fetch(routeBase + pageDataPath(route), options).catch(() => undefined);
  if (!response || response.status >= 500) return "unreachable";
  const answer: PageResponse | undefined = await response.json().catch(() => undefined);
  if (answer?.build !== build) return "outdated";
  // A browser does not fetch a script again once that has failed, so only a fresh page can show this one.
  return loadBlocks(registry, answer.page.blockTypes).then(
    () => answer.page,
    () => "outdated",
  );
}

export interface PageLoader {
  prefetch(route: string): void;
  load(route: string): Promise<Loaded>;
}

export function createPageLoader(site: SiteData): PageLoader {
  const prefetched = new Map<string, Promise<Loaded>>();
  return {
    prefetch(route) {
      if (prefetched.has(route)) return;
      prefetched.set(route, fetchPage(route, site));
      setTimeout(() => prefetched.delete(route), prefetchLifeMs);
    },
    async load(route) {
      const early = await prefetched.get(route);
      return typeof early === "object" ? early : fetchPage(route, site);
    },
  };
}

declare global {
  interface Navigator {
    connection?: { saveData?: boolean };
  }
}

/** Calls back with the path of each page link that the visitor points at, focuses or touches. */
export function onLinkIntent(callback: (pathname: string) => void): void {
  function notice({ target }: Event): void {
    const link = target instanceof Element && target.closest("a");
    if (link && !link.hreflang && link.origin === location.origin && !navigator.connection?.saveData)
      callback(link.pathname);
  }
  for (const type of ["pointerover", "focusin", "touchstart"])
    addEventListener(type, notice, { passive: true });
}
