import type { SiteData } from "../../model/site/page-data.ts";
import { isRoute, paths } from "../../model/site/routes.ts";

type SiteAddress = Pick<SiteData, "url" | "basePath"> & Partial<Pick<SiteData, "routeBase">>;

/** Where `npm start` serves a site that has no official address yet. */
const localOrigin = "http://localhost:8055";

export function absoluteAddress(site: SiteAddress, path: string): string {
  const { basePath, routeBase = basePath } = site;
  return new URL(
    (isRoute(path) || path === paths.feed ? routeBase : basePath) + path,
    site.url ?? localOrigin,
  ).href;
}

/** A page's address in each language, as search engines want them. */
export function alternatesOf(
  site: SiteAddress & Pick<SiteData, "languages">,
  route: string,
): [language: string, address: string][] {
  const all = (site.languages ?? []).map(({ language, routeBase }): [string, string] => [
    language,
    absoluteAddress({ ...site, routeBase }, route),
  ]);
  return all[0] ? [...all, ["x-default", all[0][1]]] : [];
}
