import { createHash } from "node:crypto";
import { analyticsAddress, asksConsent } from "../../model/analytics/services.ts";
import { allPages, type LoadedSite } from "../../core/site/loaded-site.ts";
import { ownValues } from "../../core/site/resolved-fields.ts";

export const cspHash = (inline: string): string =>
  `'sha256-${createHash("sha256").update(inline).digest("base64")}'`;

const originsOf = (addresses: (string | undefined)[]): string[] => [
  ...new Set(
    addresses.flatMap((address) => (address && URL.canParse(address) ? [new URL(address).origin] : [])),
  ),
];

const googleAnalyticsHosts = [
  "https://*.google-analytics.com",
  "https://*.analytics.google.com",
  "https://analytics.google.com",
  "https://www.google.com",
  "https://*.googletagmanager.com",
];

/** Allows the site's own files, its two inlined pieces, and only those other hosts that its content names. */
export function contentSecurityPolicy(site: LoadedSite, inlineScript: string, inlineStyles: string): string {
  const { shared, definitions } = site;
  const blocks = allPages(site).flatMap((page) => page.blocks);
  const videos = originsOf(
    (["video", "videoSetting"] as const)
      .flatMap((kind) => ownValues(blocks, definitions, kind))
      .map((video) => video?.url),
  );
  const frames = originsOf(ownValues(blocks, definitions, "frame"));
  const api = originsOf([shared.api.base]);
  const analytics = originsOf([shared.analytics && analyticsAddress(shared.analytics)]);
  const isGoogle = asksConsent(shared);
  const google = isGoogle ? googleAnalyticsHosts : [];
  const directives = {
    "default-src": ["'self'"],
    "script-src": ["'self'", cspHash(inlineScript), ...(isGoogle ? analytics : [])],
    "style-src": [cspHash(inlineStyles)],
    "img-src": ["'self'", ...api, ...google],
    "connect-src": ["'self'", ...api, ...analytics, ...google],
    "frame-src": ["'self'", ...frames, ...videos],
    "media-src": ["'self'", ...videos],
    "form-action": ["'self'"],
    "base-uri": ["'none'"],
    "object-src": ["'none'"],
    // Google's script runs in a frame of the site's own.
    "frame-ancestors": [isGoogle ? "'self'" : "'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...sources].join(" "))
    .join("; ");
}
