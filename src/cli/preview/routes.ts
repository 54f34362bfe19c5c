import { readFileSync } from "node:fs";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { elementIds } from "../../model/element-ids.ts";
import type { PageResponse } from "../../model/page-data.ts";
import { decoded, paths } from "../../model/routes.ts";
import { makeAsset } from "../../build/make-asset.ts";
import { fontFile } from "../../build/engine.ts";
import { searchIndex } from "../../core/search-index.ts";
import { blogList } from "../../build/output/side-files.ts";
import { feed } from "../../build/output/feed.ts";
import { fontAddress, previewBuild } from "./answers.ts";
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

const fileResponse = (address: string, bytes: Uint8Array): Response =>
  new Response(new Uint8Array(bytes), {
    headers: { "Content-Type": getMimeType(address) ?? "application/octet-stream" },
  });

/** Gives on demand what a build would write. Every page is the same shell, which asks for its data. */
export function previewRoutes(content: LiveContent, cacheFolder: string): Hono {
  return new Hono()
    .get(fontAddress, () => fileResponse(fontAddress, readFileSync(fontFile())))
    .get(paths.news, ({ json, notFound }) =>
      content.current ? json(blogList(content.current.site)) : notFound(),
    )
    .get(paths.offers, ({ json }) => json(content.current?.site.offers ?? []))
    .get(paths.searchIndex, ({ text, notFound }) =>
      content.current ? text(searchIndex(content.current.site)) : notFound(),
    )
    .get("/assets/pages/:file{.+\\.json}", ({ req, json, notFound }) => {
      const page = content.current?.site.pages.get(
        `/${req.param("file").normalize("NFC").slice(0, -".json".length)}`,
      );
      return page ? json<PageResponse>({ build: previewBuild, page }) : notFound();
    })
    .get(paths.feed, ({ notFound }) =>
      content.current ? fileResponse(paths.feed, Buffer.from(feed(content.current.site))) : notFound(),
    )
    .get("*", async ({ req }, next) => {
      const path = decoded(new URL(req.url).pathname);
      const holder = [content.current, content.gallery].find((each) => each?.site.assets.has(path));
      const asset = holder?.site.assets.get(path);
      return holder && asset
        ? fileResponse(path, await makeAsset(asset, holder.source, cacheFolder))
        : next();
    })
    .get(`${paths.assets}*`, ({ notFound }) => notFound())
    .get("*", ({ html }) => html(shell))
    .onError((error, { text }) => text(error.message, 500));
}
