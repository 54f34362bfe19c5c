import type { HonoRequest } from "hono";
import type { SiteManifest } from "../../model/manifest.ts";
import { decoded, paths, routeOfPath, withBase, withoutHash } from "../../model/routes.ts";
import { redirect } from "../http/redirect.ts";
import { Refusal } from "../http/refusal.ts";
import type { BuiltSite } from "./built-site.ts";
import { fileResponse } from "./file-response.ts";

const longestPath = 2048;

/** Whether a route has a page of its own, as the not-found page and old routes have not. */
export function hasPage(site: BuiltSite, manifest: SiteManifest, route: string): boolean {
  if (route === paths.notFound || Object.hasOwn(manifest.redirects, route)) return false;
  return /^(\/[^/\\]+)+$/.test(route) && site.find(`${route}.html`) !== undefined;
}

/** Adds the visitor's query to an address that may have a query or an anchor of its own. */
function withQuery(href: string, search: string): string {
  if (!search) return href;
  return href.replace(/^[^#]*/, (start) => start + (start.includes("?") ? `&${search.slice(1)}` : search));
}

/** Answers a GET with a redirect, a page, a file or the not-found page. */
export function siteResponse(request: HonoRequest, site: BuiltSite, manifest: SiteManifest): Response {
  const { basePath, home, redirects } = manifest;
  const { pathname, search } = new URL(request.url);
  if (pathname.length > longestPath) throw new Refusal(414, "The address is too long.");

  const moveTo = (href: string, status: 301 | 302): Response =>
    redirect(withQuery(withBase(basePath, href), search), status);

  function page(route: string, status?: number): Response | undefined {
    const response = fileResponse(request, site, `${route}.html`, status);
    response?.headers.set("Content-Security-Policy", manifest.contentSecurityPolicy);
    return response;
  }

  function withinSite(): Response | undefined {
    const route = routeOfPath(basePath, pathname);
    // Temporary, because editors may choose another home page.
    if (route === "/") return moveTo(home, 302);
    if (route === paths.notFound) return undefined;
    const presentRoute = Object.hasOwn(redirects, route) ? redirects[route] : undefined;
    if (presentRoute) return moveTo(presentRoute, 301);
    const found = page(route) ?? fileResponse(request, site, decoded(pathname.slice(basePath.length)));
    const lasting = route.startsWith(paths.media) ? manifest.downloads?.[withoutHash(route)] : undefined;
    return found ?? (lasting ? moveTo(lasting, 301) : undefined);
  }

  const isWithinSite = pathname === "/" || `${pathname}/`.startsWith(`${basePath}/`);
  const response = (isWithinSite ? withinSite() : undefined) ?? page(paths.notFound, 404);
  if (!response) throw new Refusal(404, "There is nothing at this address.");
  return response;
}
