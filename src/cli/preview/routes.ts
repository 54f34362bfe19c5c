import { readFileSync } from "node:fs";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { elementIds } from "../../model/site/element-ids.ts";
import { decodeAddress, paths } from "../../model/site/routes.ts";
import { makeAsset } from "../../build/make-asset.ts";
import { fontFile } from "../../build/engine.ts";
import { dataAt } from "../../core/site/data-files.ts";
import { blogList } from "../../build/output/side-files.ts";
import { feed } from "../../build/output/feed.ts";
import type { LoadedSite } from "../../core/site/loaded-site.ts";
import type { Asset } from "../../core/media/recipes.ts";
import { fontAddress, placeIn, previewBuild } from "./answers.ts";
import type { LiveContent } from "./live-content.ts";

const shell = `<!DOCTYPE html>
<html lang="en" class="js">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Preview</title>
<link rel="icon" href="data:,">
<script type="module" src="${paths.engine}app/preview-entry.tsx"></script>
</head>
<body><div id="${elementIds.root}"></div></body>
</html>
`;

const bytesResponse = (address: string, bytes: Uint8Array): Response =>
  new Response(new Uint8Array(bytes), {
    headers: { "Content-Type": getMimeType(address) ?? "application/octet-stream" },
  });

const translatedAsset = (path: string, site: LoadedSite): Asset | undefined =>
  site.translations().flatMap(({ assets }) => assets.get(path) ?? [])[0];

/** Gives on demand what a build would write. Every page is the same shell, which asks for its data. */
export function previewRoutes(content: LiveContent, cacheFolder: string): Hono {
  return new Hono()
    .get(fontAddress, () => bytesResponse(fontAddress, readFileSync(fontFile())))
    .get(paths.news, ({ json, notFound }) =>
      content.current ? json(blogList(content.current.site)) : notFound(),
    )
    .get("*", async ({ req }, next) => {
      const path = decodeAddress(new URL(req.url).pathname);
      const place = content.current && placeIn(content.current.site, path);
      const data =
        place &&
        (place.rest === paths.feed ? feed(place.site) : dataAt(place.rest, place.site, previewBuild));
      if (data) return bytesResponse(path, Buffer.from(data));
      for (const { site, source } of [content.current ?? [], content.gallery ?? []].flat()) {
        const asset = site.assets.get(path) ?? (path.startsWith(paths.assets) && translatedAsset(path, site));
        if (asset) return bytesResponse(path, await makeAsset(asset, source, cacheFolder));
      }
      return next();
    })
    .get(`${paths.assets}*`, ({ notFound }) => notFound())
    .get("*", ({ html }) => html(shell))
    .onError((error, { text }) => text(error.message, 500));
}
