import type { SiteData } from "../site/page-data.ts";
import type { Site } from "../content/content.generated.ts";

export type Analytics = NonNullable<Site["analytics"]>;

const serviceAddresses = {
  ga4: "https://www.googletagmanager.com/gtag/js",
  plausible: "https://plausible.io/api/event",
  endpoint: "",
};

export const analyticsAddress = ({ service, url }: Analytics): string => url ?? serviceAddresses[service];

/** Only Google's service sets cookies and runs a script, so only there are visitors asked. */
export const asksConsent = ({ analytics }: Pick<SiteData, "analytics">): boolean =>
  analytics?.service === "ga4";

/** In local storage: true or false, once the visitor has answered. */
export const consentKey = "labsite:analytics";

/** The empty page that Google's script runs in. */
export const googleFramePath = "/assets/analytics.html";
