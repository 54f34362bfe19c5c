import { readFileSync } from "node:fs";
import type { HonoRequest } from "hono";
import { renderToStaticMarkup } from "react-dom/server";
import { ItemList, Subjects } from "../../form-markup/items.tsx";
import { elementIds } from "../../model/site/element-ids.ts";
import type { SiteManifest } from "../../model/site/manifest.ts";
import { carriedName, carrying } from "../../model/inquiry/items.ts";
import { offerOf } from "../../model/inquiry/offers.ts";
import { escapeHtml } from "../../model/content/wording.ts";
import { redirect } from "../http/redirect.ts";
import type { BuiltSite } from "./built-site.ts";
import { compressionFor } from "./compression.ts";
import { hasPage, resolveRoute } from "./pages.ts";

/** A form's page, with the test that its address names put into the form. It then needs no script. */
export function pageWithCarried(
  request: HonoRequest,
  site: BuiltSite,
  whole: SiteManifest,
): Response | undefined {
  const id = request.query(carriedName);
  if (!id) return undefined;
  const { manifest, route } = resolveRoute(new URL(request.url).pathname, whole);
  const { basePath, prefix, inquiry: wording, itemsTitle } = manifest;
  const offer = offerOf({ id, name: "" }, manifest.offers);
  const file = offer && hasPage(site, manifest, route) && site.find(`${prefix}${route}.html`);
  if (!file) return undefined;
  const { form = `${route}#${elementIds.form}` } = offer;
  const link = carrying(form, offer.id);
  if (!form.startsWith(`${route}#`)) return redirect(basePath + prefix + link, 302);

  const slot = `<div data-carried="${offer.form ? "own" : "inquiry"}">`;
  const html = readFileSync(file.path, "utf8");
  if (!html.includes(slot) || (offer.form && offer.id === route)) return undefined;
  const list = renderToStaticMarkup(
    offer.form ? (
      <Subjects title={wording.about} items={[offer]} />
    ) : (
      <ItemList idPrefix="carried" title={itemsTitle} items={[offer]} wording={wording} isUrgent={false} />
    ),
  );
  const body = html
    .replace(slot, () => slot + list)
    .replace(/class="language-link" href="[^"]*/g, (start) => start + escapeHtml(link.slice(route.length)));
  const compression = compressionFor(request);
  return new Response(compression ? compression.compress(body) : body, {
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": manifest.contentSecurityPolicy,
      "Cache-Control": "no-cache",
      Vary: "Accept-Encoding",
      ...(compression && { "Content-Encoding": compression.encoding }),
    },
  });
}
