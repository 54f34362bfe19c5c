import { readFileSync } from "node:fs";
import type { HonoRequest } from "hono";
import { renderToStaticMarkup } from "react-dom/server";
import { ItemList } from "../../form-markup/items.tsx";
import { elementIds } from "../../model/site/element-ids.ts";
import type { SiteManifest } from "../../model/site/manifest.ts";
import { carriedName } from "../../model/inquiry/items.ts";
import { offerOf } from "../../model/inquiry/offers.ts";
import type { BuiltSite } from "./built-site.ts";
import { compressionFor } from "./compression.ts";
import { hasPage, resolveRoute } from "./pages.ts";

const carriedOpeningTag = `<div id="${elementIds.carried}">`;

/** The inquiry form's page, with the test that its address names put into the form. It then needs no script. */
export function pageWithCarried(
  request: HonoRequest,
  site: BuiltSite,
  whole: SiteManifest,
): Response | undefined {
  const id = request.query(carriedName);
  if (!id) return undefined;
  const { manifest, route } = resolveRoute(new URL(request.url).pathname, whole);
  const offer = offerOf({ id, name: "" }, manifest.offers);
  if (!offer) return undefined;
  const file = hasPage(site, manifest, route) && site.find(`${manifest.prefix}${route}.html`);
  const html = file ? readFileSync(file.path, "utf8") : "";
  if (!html.includes(carriedOpeningTag)) return undefined;
  const list = renderToStaticMarkup(
    <ItemList title={manifest.itemsTitle} items={[offer]} wording={manifest.inquiry} isUrgent={false} />,
  );
  const body = html.replace(carriedOpeningTag, () => carriedOpeningTag + list);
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
