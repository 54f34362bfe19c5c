import type { HonoRequest } from "hono";
import { editorPaths } from "../../model/api/editor.ts";
import { type LocalManifest, manifestIn, type SiteManifest } from "../../model/site/manifest.ts";
import { decodeAddress, paths, routeOfPath, withBase, withoutHash } from "../../model/site/routes.ts";
import { redirect } from "../http/redirect.ts";
import { HttpError } from "../http/http-error.ts";
import { editorPolicy } from "../http/security-headers.ts";
import type { BuiltSite } from "./built-site.ts";
import { fileResponse } from "./file-response.ts";

const maxPathLength = 2048;

/** Whether a route has a page of its own, as the not-found page and old routes have not. */
export function hasPage(site: BuiltSite, manifest: SiteManifest, route: string): boolean {
  if (route === paths.notFound || Object.hasOwn(manifest.redirects, route)) return false;
  return /^(\/[^/\\]+)+$/.test(route) && site.find(`${route}.html`) !== undefined;
}

/** The language that an address starts with, and its route in that language. */
export function resolveRoute(
  pathname: string,
  whole: SiteManifest,
): { manifest: LocalManifest; route: string } {
  const path = routeOfPath(whole.basePath, pathname);
  const manifest = manifestIn(whole, path.split("/")[1]);
  return { manifest, route: path.slice(manifest.prefix.length) || "/" };
}

/** Adds the visitor's query to an address that may have a query or an anchor of its own. */
function withQuery(href: string, search: string): string {
  if (!search) return href;
  return href.replace(/^[^#]*/, (start) => start + (start.includes("?") ? `&${search.slice(1)}` : search));
}

/** Answers a GET with a redirect, a page, a file or the not-found page. */
export function siteResponse(request: HonoRequest, site: BuiltSite, whole: SiteManifest): Response {
  const { pathname, search } = new URL(request.url);
  const { manifest, route } = resolveRoute(pathname, whole);
  const { basePath, prefix, home, redirects } = manifest;
  if (pathname.length > maxPathLength) throw new HttpError(414, "The address is too long.");

  const moveTo = (href: string, status: 301 | 302): Response =>
    redirect(withQuery(withBase(basePath, href), search), status);

  function page(shown: string, status?: number): Response | undefined {
    const response = fileResponse(request, site, `${prefix}${shown}.html`, status);
    response?.headers.set("Content-Security-Policy", manifest.contentSecurityPolicy);
    return response;
  }

  function withinSite(): Response | undefined {
    // Temporary, because editors may choose another home page.
    if (route === "/") return moveTo(prefix + home, 302);
    if (route === paths.notFound) return undefined;
    const presentRoute = Object.hasOwn(redirects, route) ? redirects[route] : undefined;
    if (presentRoute) return moveTo(prefix + presentRoute, 301);
    const found = page(route) ?? fileResponse(request, site, decodeAddress(pathname.slice(basePath.length)));
    if (manifest.hasEditor && (route === editorPaths.page || route.startsWith(editorPaths.files)))
      found?.headers.set("Content-Security-Policy", editorPolicy);
    // An editor at an address of its own asks what is live.
    if (route === paths.liveCommit) found?.headers.set("Access-Control-Allow-Origin", "*");
    const lasting = route.startsWith(paths.media) ? manifest.downloads?.[withoutHash(route)] : undefined;
    return found ?? (lasting ? moveTo(lasting, 301) : undefined);
  }

  const isWithinSite = pathname === "/" || `${pathname}/`.startsWith(`${basePath}/`);
  const response = (isWithinSite ? withinSite() : undefined) ?? page(paths.notFound, 404);
  if (!response) throw new HttpError(404, "There is nothing at this address.");
  return response;
}
