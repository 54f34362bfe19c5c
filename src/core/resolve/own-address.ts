import { decodeAddress, routeOfPath } from "../../model/site/routes.ts";
import { quote } from "../problems/phrasing.ts";
import type { SourcePosition } from "../problems/problems.ts";
import { redirectsIn } from "../read/content.ts";
import { textAt } from "../read/json-node.ts";
import { isDraft } from "../read/schedules.ts";
import { didYouMean } from "../problems/suggest.ts";
import { currentRoute, type Scope } from "./context.ts";

const hostWithoutWww = (address: string): string | undefined =>
  URL.canParse(address) ? new URL(address).host.replace(/^www\./, "") : undefined;

/** A link that spells out the site's official address gets only warnings: more than the site may stand there. */
export function checkOwnAddress(href: string, place: SourcePosition, scope: Scope): undefined {
  const { content, settings, problems, references } = scope.context;
  const site = content.documents.get("site.json");
  const official = settings.SITE_URL?.trim() || textAt(site, "url");
  if (!official || !hostWithoutWww(href) || hostWithoutWww(href) !== hostWithoutWww(official))
    return undefined;
  const basePath = (settings.BASE_PATH?.trim() || textAt(site, "basePath") || "").replace(/\/$/, "");
  const { pathname, hash } = new URL(href);
  const path = routeOfPath(basePath, pathname);
  const isFile = /\.\w+$/.test(path);
  if (isFile || !`${pathname}/`.startsWith(`${basePath}/`)) return undefined;

  const redirect = redirectsIn(content).find((each) => textAt(each, "from") === path);
  const route = (path === "/" ? textAt(site, "home") : textAt(redirect, "to")) ?? path;
  if (isDraft(content.pages.get(route) ?? content.stories.get(route)) && !isDraft(scope.root)) {
    const message = `This link leads to the page ${quote(route)}, which is a draft.`;
    return problems.warn(place, message, 'Take "draft" off that page, or delete the link.', {
      formHint: "Switch that page's “Draft” off, or delete the link.",
    });
  }
  if (content.pages.has(route) || content.stories.has(route)) {
    const anchor = decodeAddress(hash.slice(1));
    return void references.push({ place, from: currentRoute(scope), route, anchor, isLenient: true });
  }
  const hint = didYouMean(route, content.pages.keys(), "Correct the address.");
  return problems.warn(place, `This link leads to this site, which has no page at ${quote(route)}.`, hint);
}
