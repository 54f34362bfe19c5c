import { stackedBlocks } from "../../model/blocks.ts";
import { elementIds } from "../../model/element-ids.ts";
import type { InitialData, PageData, SiteData } from "../../model/page-data.ts";
import { paths } from "../../model/routes.ts";
import { documentTitle, escapeHtml } from "../../model/wording.ts";
import type { LoadedSite } from "../load-site.ts";
import { shareSize } from "../media/make-asset.ts";
import { absoluteAddress } from "./addresses.ts";
import type { Engine } from "./engine.ts";
import { structuredData } from "./structured-data.ts";

/** What is the same in every page of one build. */
export interface PageFrame {
  site: LoadedSite;
  data: SiteData;
  engine: Engine;
  styles: string;
  policy: string;
  icons: { small: string; touch: string };
}

function tag(name: string, attributes: Record<string, string | number | undefined>): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : [` ${key}="${escapeHtml(String(value))}"`],
  );
  return `<${name}${written.join("")}>`;
}

/** With every < escaped, no text can close the script element. */
const inlineJson = (json: string): string => json.replaceAll("<", "\\u003c");

function sharePicture(page: PageData, { media, shared }: LoadedSite): string {
  const [first] = page.blocks;
  const bannerPicture = first?.type === "banner" ? first.image?.src : undefined;
  // A banner's picture is drawn for the dark colour.
  const background = bannerPicture ? shared.colours.brand : shared.colours.tint;
  const picture = bannerPicture ?? page.picture ?? shared.logo.src;
  return media.variant(picture, `share-${background.slice(1)}.jpg`, { make: "share", background });
}

function beingFound(page: PageData, { site, data }: PageFrame): string[] {
  if (page.route === paths.notFound) return [tag("meta", { name: "robots", content: "noindex" })];
  const url = absoluteAddress(data, page.route);
  const openGraph = {
    type: "website",
    site_name: data.name,
    title: page.heading,
    description: page.description,
    url,
    image: absoluteAddress(data, sharePicture(page, site)),
    "image:width": shareSize.width,
    "image:height": shareSize.height,
  };
  return [
    tag("link", { rel: "canonical", href: url }),
    ...Object.entries(openGraph).map(([name, content]) => tag("meta", { property: `og:${name}`, content })),
    tag("meta", { name: "twitter:card", content: "summary_large_image" }),
  ];
}

/** Holds the first paint until the opening block is there. A slow phone would spend a frame on half a header. */
function awaitOpening({ blocks }: PageData): string[] {
  const [, second] = stackedBlocks(blocks);
  return second ? [tag("link", { rel: "expect", href: `#${second.id}`, blocking: "render" })] : [];
}

/** It goes last, as it can hold a whole FAQ, which the first paint should not wait for. */
const forSearchEngines = (page: PageData, site: LoadedSite): string[] =>
  page.route === paths.notFound
    ? []
    : [`<script type="application/ld+json">${inlineJson(structuredData(page, site))}</script>`];

export function pageHtml(page: PageData, frame: PageFrame): string {
  const { data, engine, styles, icons } = frame;
  const { basePath } = data;
  const initial: InitialData = { site: data, page };
  return [
    "<!DOCTYPE html>",
    tag("html", { lang: data.language }),
    "<head>",
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(documentTitle(page.title, data.name))}</title>`,
    tag("meta", { name: "description", content: page.description }),
    tag("meta", { name: "theme-color", content: data.colours.brand }),
    tag("link", { rel: "icon", href: basePath + icons.small, type: "image/png" }),
    tag("link", { rel: "apple-touch-icon", href: basePath + icons.touch }),
    ...beingFound(page, frame),
    ...awaitOpening(page),
    `<style>${styles}</style>`,
    `${tag("script", { "data-script": basePath + engine.scriptAddress, "data-font": basePath + engine.fontAddress, "data-official": data.url })}${engine.bootScript}</script>`,
    "</head>",
    "<body>",
    `<div id="${elementIds.root}">${engine.render(initial)}</div>`,
    `<script id="${elementIds.data}" type="application/json">${inlineJson(JSON.stringify(initial))}</script>`,
    ...forSearchEngines(page, frame.site),
    "</body>",
    "</html>\n",
  ].join("\n");
}

/** For static hosts, which cannot redirect. */
export function redirectHtml(target: PageData, data: SiteData): string {
  const href = data.basePath + encodeURI(target.route);
  const title = escapeHtml(documentTitle(target.title, data.name));
  return [
    "<!DOCTYPE html>",
    tag("html", { lang: data.language }),
    `<head><meta charset="utf-8"><title>${title}</title>`,
    // The script keeps the query and the hash, which a refresh would drop.
    `<script>location.replace(${JSON.stringify(href)}+location.search+location.hash)</script>`,
    tag("meta", { "http-equiv": "refresh", content: `0; url=${href}` }),
    tag("link", { rel: "canonical", href: absoluteAddress(data, target.route) }),
    `</head><body><main>${tag("a", { href })}${title}</a></main></body></html>\n`,
  ].join("\n");
}
