import type { Site } from "../content/content.generated.ts";

export type Analytics = NonNullable<Site["analytics"]>;

const serviceAddresses = {
  ga4: "https://www.googletagmanager.com/gtag/js",
  plausible: "https://plausible.io/api/event",
  endpoint: "",
};

export const analyticsAddress = ({ service, url }: Analytics): string => url ?? serviceAddresses[service];
