// Loaded only by a site that names a service.
import { type Analytics, analyticsAddress } from "../model/analytics.ts";

export interface PageView {
  path: string;
  title: string;
  /** The part of the address's query that says which advertisement or mailing led here. */
  campaign?: string;
}

declare global {
  interface Window {
    dataLayer?: unknown[];
  }
}

function gtag(..._command: unknown[]): void {
  // Google's script only accepts the arguments object itself, not an array.
  window.dataLayer?.push(arguments);
}

function reportToGoogle(analytics: Analytics, { path, title, campaign = "" }: PageView): void {
  if (!window.dataLayer) {
    window.dataLayer = [];
    gtag("js", new Date());
    gtag("config", analytics.id, { send_page_view: false });
    const src = `${analyticsAddress(analytics)}?id=${encodeURIComponent(analytics.id ?? "")}`;
    document.head.append(Object.assign(document.createElement("script"), { src }));
  }
  gtag("event", "page_view", {
    page_path: path,
    page_title: title,
    page_location: location.origin + path + campaign,
  });
}

/** Any other part of a query could be personal, and is never reported. */
const campaignTag = /^(utm_\w+|gad_\w+|[dg]clid|gclsrc|[gw]braid|fbclid|msclkid|ref|source)$/;

function campaignIn(search: string): string | undefined {
  const tags = [...new URLSearchParams(search)].filter(([name]) => campaignTag.test(name));
  return tags.length > 0 ? `?${new URLSearchParams(tags)}` : undefined;
}

export async function reportPageView(analytics: Analytics, page: PageView, search: string): Promise<void> {
  const view = { ...page, campaign: campaignIn(search) };
  if (analytics.service === "ga4") return reportToGoogle(analytics, view);
  const event =
    analytics.service === "plausible"
      ? {
          name: "pageview",
          domain: analytics.id,
          url: location.origin + view.path + (view.campaign ?? ""),
          referrer: document.referrer,
          props: { title: view.title },
        }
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
