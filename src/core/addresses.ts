import type { SiteData } from "../model/page-data.ts";

/** Where `npm start` serves a site that has no official address yet. */
const localOrigin = "http://localhost:8055";

export function absoluteAddress(site: Pick<SiteData, "url" | "basePath">, path: string): string {
  return new URL(site.basePath + path, site.url ?? localOrigin).href;
}
