// Loaded only by a site that names a service.
import { type Analytics, analyticsAddress, googleFramePath } from "../model/analytics/services.ts";
import type { PageData, SiteData } from "../model/site/page-data.ts";
import { paths } from "../model/site/routes.ts";
import { googleReporter } from "./google-analytics.ts";
import { withoutMarks } from "../model/content/marks.ts";

/** Any other part of a query could be personal, and is never reported. */
const campaignTag = /^(utm_\w+|gad_\w+|[dg]clid|gclsrc|[gw]braid|fbclid|msclkid|ref|source)$/;

function campaignIn(search: string): string | undefined {
  const tags = [...new URLSearchParams(search)].filter(([name]) => campaignTag.test(name));
  return tags.length > 0 ? `?${new URLSearchParams(tags)}` : undefined;
}

let reportToGoogle: ReturnType<typeof googleReporter> | undefined;

export async function reportPageView(
  analytics: Analytics,
  { basePath, routeBase }: SiteData,
  { route, title }: PageData,
  { pathname, search }: URL,
): Promise<void> {
  const path = route === paths.notFound ? pathname : routeBase + route;
  const view = { path, title: withoutMarks(title), campaign: campaignIn(search) };
  const url = location.origin + view.path + (view.campaign ?? "");
  const referrer = document.referrer.replace(/\?.*/, "");
  if (analytics.service === "ga4") {
    reportToGoogle ??= googleReporter(analytics, basePath + googleFramePath);
    return reportToGoogle({
      page_path: view.path,
      page_title: view.title,
      page_location: url,
      page_referrer: referrer,
    });
  }
  const event =
    analytics.service === "plausible"
      ? { name: "pageview", domain: analytics.id, url, referrer, props: { title: view.title } }
      : view;
  // As plain text and with no answer read, it needs no permission from the other host.
  await fetch(analyticsAddress(analytics), {
    method: "POST",
    body: JSON.stringify(event),
    mode: "no-cors",
    credentials: "omit",
    keepalive: true,
  });
}
