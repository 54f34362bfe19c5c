import { isEmailAddress } from "../../model/inquiry/protocol.ts";
import { decodeAddress } from "../../model/site/routes.ts";
import { telephoneHref } from "../../model/content/wording.ts";
import { limits } from "../limits.ts";
import { formatNumber, quote } from "../problems/phrasing.ts";
import type { SourcePosition } from "../problems/problems.ts";
import { redirectsIn } from "../read/content.ts";
import { textAt } from "../read/json-node.ts";
import { isDraft } from "../read/schedules.ts";
import { didYouMean, nearest } from "../problems/suggest.ts";
import { currentRoute, omits, type Scope } from "./context.ts";
import { findFile } from "./files.ts";
import { checkOwnAddress } from "./own-address.ts";
import { fileOfRoute } from "../read/inventory.ts";

/** The menu, the footer and old addresses come and go with their pages, drafts too. */
const followsItsPages = ({ file }: SourcePosition): boolean =>
  ["navigation.json", "redirects.json"].includes(file.path);

/** Notes a reference to a page, unless what it leads to is off the site. */
function recordReference(
  route: string,
  anchor: string | undefined,
  place: SourcePosition,
  scope: Scope,
): string | undefined {
  const { content, hidden, problems, references } = scope.context;
  const page = content.pages.get(route) ?? content.stories.get(route);
  if (page && omits(page, scope)) {
    if (!isDraft(page) || followsItsPages(place)) return undefined;
    const message = `The page ${quote(route)} is a draft, so visitors could not reach it from here.`;
    const hint = `Take "draft" off it in ${page.file.path}, or make this block a draft too.`;
    const inForm = { formHint: "Switch that page's “Draft” off, or make this block a draft too." };
    return problems.error(place, message, hint, inForm);
  }
  if (hidden.anchors.has(`${route}#${anchor}`)) return undefined;
  references.push({ place, from: currentRoute(scope), route, anchor });
  return route;
}

export interface SiteLink {
  /** Decoded, and with no slash at its end. */
  route: string;
  /** The query and the hash as they were typed, including the ? and the #. */
  query: string;
  hash: string;
}

/** Takes apart a link to one of the site's pages, or the name of one. */
export function splitSiteLink(typed: string): SiteLink {
  const [, path = "", query = "", hash = ""] = /^([^?#]*)([^#]*)(.*)$/s.exec(typed.trim()) ?? [];
  return { route: decodeAddress(path).replace(/(?<=.)\/$/, ""), query, hash };
}

/** Finds the page that an editor named and notes the reference, or reports why not. */
export function findRoute(
  typed: string,
  place: SourcePosition,
  scope: Scope,
  anchor?: string,
): string | undefined {
  const { content, problems } = scope.context;
  const route = typed.trim().replace(/(?<=.)\/$/, "");
  if (content.pages.has(route) || content.stories.has(route))
    return recordReference(route, anchor, place, scope);
  if (content.misnamed.has(fileOfRoute(route))) return undefined;
  const moved = textAt(
    redirectsIn(content).find((redirect) => textAt(redirect, "from") === route),
    "to",
  );
  if (moved && content.pages.has(moved)) {
    const message = `The page ${quote(route)} has moved.`;
    return problems.error(place, message, `Write its new address, ${quote(moved)}.`);
  }
  const routes = [...content.pages.keys(), ...content.stories.keys()];
  const otherwise = `Correct the address, or add the page as ${quote(`pages/${route.replace(/^\//, "")}.json`)}.`;
  return problems.error(place, `There is no page at ${quote(route)}.`, didYouMean(route, routes, otherwise), {
    formHint: didYouMean(route, routes, "Choose another page, or add that one."),
  });
}

function siteLink(href: string, place: SourcePosition, scope: Scope): string | undefined {
  const { route: path, query, hash } = splitSiteLink(href);
  const anchor = decodeAddress(hash.slice(1)) || undefined;
  const home = textAt(scope.context.content.documents.get("site.json"), "home");
  if (path === "/" && !home) return undefined;
  const route = findRoute(path === "/" ? (home ?? "") : path, place, scope, anchor);
  return route && route + query.replaceAll(" ", "%20") + (anchor ? `#${anchor}` : "");
}

function linkWithScheme(scheme: string, rest: string): string | { hint: string } | undefined {
  if (scheme === "https" || scheme === "http") {
    const isWhole =
      /^\/\/[^\s/\\]+\S*$/.test(rest) && !/^\/\/https?[:/]/.test(rest) && URL.canParse(`${scheme}:${rest}`);
    return isWhole
      ? // An address that is copied from a page's code has this for each &.
        `${scheme}:${rest.replaceAll("&amp;", "&")}`
      : { hint: "Copy the whole address from the browser, as in https://example.com/page." };
  }
  if (scheme === "mailto") {
    const isWhole = decodeAddress(rest.split("?")[0] ?? "")
      .split(",")
      .every(isEmailAddress);
    return isWhole
      ? `mailto:${rest.replaceAll(" ", "%20")}`
      : { hint: "Write it as in mailto:name@example.com." };
  }
  if (scheme !== "tel") return undefined;
  return /^\+?[\d\s()./-]*\d$/.test(decodeAddress(rest))
    ? telephoneHref(decodeAddress(rest))
    : { hint: "Write it as in tel:+2304000000." };
}

function schemeHint(href: string, routes: Iterable<string>): string {
  if (isEmailAddress(href)) return `Did you mean ${quote(`mailto:${href}`)}?`;
  if (/^\+?[\d\s()-]{5,}$/.test(href)) return `Did you mean ${quote(telephoneHref(href))}?`;
  const host = href.replace(/^(https?)?\/\//, "");
  const isHost = /^[\w-]+(\.[\w-]+)+(\/|$)/.test(host) && !/^[\w-]+\.(json|html|pdf)$/.test(host);
  const meant = isHost ? `https://${host}` : nearest(href, routes);
  return meant
    ? `Did you mean ${quote(meant)}?`
    : "Start a page of this site with /, a file with media/, and another site with https://.";
}

/** Checks a link and gives the address that the page should carry. */
export function resolveLink(typed: string, place: SourcePosition, scope: Scope): string | undefined {
  const { content, media, problems } = scope.context;
  const href = typed.trim();
  if (problems.isFull(place.file)) return undefined;
  if (href.length > limits.valueCharacters) {
    const message = `This link is longer than the limit of ${formatNumber(limits.valueCharacters)} characters.`;
    return problems.error(place, message, "Use a shorter address.");
  }
  if (href.startsWith("#")) {
    if (href === "#" || !currentRoute(scope))
      return problems.error(place, "This link names no page.", "Name one, as in /contact or /contact#faq.");
    const anchor = decodeAddress(href.slice(1));
    return recordReference(currentRoute(scope), anchor, place, scope) && `#${scope.ids.prefix}${anchor}`;
  }
  if (/^\/?media\//.test(href) && !content.pages.has(href)) {
    const [, name = "", hash = ""] = /^([^#]*)(.*)$/s.exec(href) ?? [];
    const path = findFile(decodeAddress(name), "media", place, scope.context);
    const file = path && media.download(path, place, problems);
    return file ? file.href + hash : undefined;
  }
  if (/^\/(?![/\\])/.test(href)) return siteLink(href, place, scope);

  const [, scheme, rest = ""] = /^([a-z][a-z\d+-]*):(.*)$/is.exec(href) ?? [];
  if (!scheme) {
    const message = href
      ? `The link ${quote(href)} does not say what kind of address it is.`
      : "This link has no address.";
    return problems.error(place, message, schemeHint(href, content.pages.keys()));
  }
  const result = linkWithScheme(scheme.toLowerCase(), rest);
  if (typeof result === "string") {
    checkOwnAddress(result, place, scope);
    return result;
  }
  if (result) return problems.error(place, `${quote(href)} is not a complete address.`, result.hint);
  const meant = nearest(scheme, ["https", "mailto", "tel"]);
  const message = `A link that starts with ${quote(`${scheme}:`)} is unsafe or would not work for visitors.`;
  return problems.error(
    place,
    message,
    meant && scheme.length > 1
      ? `Did you mean ${quote(`${meant}:${rest}`)}?`
      : "Start it with https://, mailto: or tel:, or with / for a page of this site.",
  );
}
