import type { PageData, SiteData } from "../../model/site/page-data.ts";
import { documentTitle } from "../../model/content/wording.ts";
import { withoutMarks } from "../../model/content/marks.ts";

/** Tells the browser, and the analytics service if there is one, that a page was opened. */
export function reportPage(page: PageData, site: SiteData): void {
  const { name, url, routeBase, analytics } = site;
  document.title = documentTitle(page.title, page.fullTitle, name);
  document.querySelector("meta[name=description]")?.setAttribute("content", withoutMarks(page.description));
  document
    .querySelector("link[rel=canonical]")
    ?.setAttribute("href", (url ?? location.origin) + routeBase + page.route);

  if (!analytics) return;
  const address = new URL(location.href);
  // If analytics is blocked, the visitor sees no error.
  import("../../client/analytics.ts")
    .then(({ reportPageView }) => reportPageView(analytics, site, page, address))
    .catch(() => undefined);
}
