import { dayMs, dayOf, startOfDay } from "../../model/time/calendar.ts";
import { elementIds } from "../../model/site/element-ids.ts";
import type { InitialData, NoticeTime, PageData } from "../../model/site/page-data.ts";
import { paths } from "../../model/site/routes.ts";
import { documentTitle, escapeHtml } from "../../model/content/wording.ts";
import { type LoadedSite, pageForDrawing } from "../../core/site/loaded-site.ts";
import { shareSize } from "../make-asset.ts";
import { absoluteAddress, alternatesOf } from "../../core/site/addresses.ts";
import type { Engine } from "../engine.ts";
import { shortHash } from "../short-hash.ts";
import { hasFeed } from "./feed.ts";
import { inlineJson, tag } from "./html.ts";
import type { PageFrame } from "./page-frame.ts";
import { structuredData } from "./structured-data.ts";
import { asksConsent } from "../../model/analytics/services.ts";

/** Open Graph wants a country too. */
function localeOf(code: string): string {
  const { language, region } = new Intl.Locale(code).maximize();
  return region ? `${language}_${region}` : language;
}

function beingFound(page: PageData, { site }: PageFrame): string[] {
  const data = site.shared;
  if (page.route === paths.notFound) return [tag("meta", { name: "robots", content: "noindex" })];
  const url = absoluteAddress(data, page.route);
  const openGraph = {
    type: page.story ? "article" : "website",
    site_name: data.name,
    locale: data.languages && localeOf(data.language),
    title: page.fullTitle ?? page.heading,
    description: page.description,
    url,
    image: absoluteAddress(data, site.sharePictures.get(page.route) ?? ""),
    "image:width": shareSize.width,
    "image:height": shareSize.height,
  };
  return [
    tag("link", { rel: "canonical", href: url }),
    ...alternatesOf(data, page.route).map(([hreflang, href]) =>
      tag("link", { rel: "alternate", hreflang, href }),
    ),
    ...Object.entries(openGraph).flatMap(([name, content]) =>
      content === undefined ? [] : tag("meta", { property: `og:${name}`, content }),
    ),
    ...(page.story ? [tag("meta", { property: "article:published_time", content: page.story.created })] : []),
    tag("meta", { name: "twitter:card", content: "summary_large_image" }),
  ];
}

/** A notice that is reworded gets a new key, and so shows again to those who dismissed it. */
function noticeTimes({ notices, calendar }: LoadedSite["shared"]): string | undefined {
  const times = notices?.map((notice): NoticeTime => {
    const { from, until } = notice;
    return {
      key: shortHash(JSON.stringify(notice)),
      start: from ? startOfDay(calendar, from) : undefined,
      end: until ? startOfDay(calendar, dayOf(new Date(Date.parse(until) + dayMs))) : undefined,
    };
  });
  return times && JSON.stringify(times);
}

function rendered(initial: InitialData, { render }: Engine): string {
  try {
    return render(initial);
  } catch (cause) {
    throw new Error(`The page ${initial.page.route} could not be drawn. ${String(cause)}`, { cause });
  }
}

/**
 * `isElsewhere` at the bare address and at an old one, which a static host cannot redirect. The page itself stands
 * there and corrects the address: leading on would lose the referrer, and give a link's preview nothing to show.
 */
export function pageHtml(page: PageData, frame: PageFrame, { isElsewhere = false } = {}): string {
  const { site, engine, styles } = frame;
  const data = site.shared;
  const { basePath, routeBase } = data;
  const parts = asksConsent(data) ? [...page.blockTypes, "consent"] : page.blockTypes;
  const blockScripts = engine.scriptsFor(parts).map((address) => basePath + address);
  const address = isElsewhere ? routeBase + encodeURI(page.route) : undefined;
  const initial: InitialData = { site: frame.data, page: pageForDrawing(site, page.route) };
  const toBoot = {
    "data-script": basePath + engine.scriptAddress,
    "data-interface": basePath + frame.interfaceFile.address,
    "data-blocks": blockScripts.join(" ") || undefined,
    "data-official": data.url,
    "data-address": address,
    "data-notices": noticeTimes(data),
  };
  return [
    "<!DOCTYPE html>",
    tag("html", { lang: data.language }),
    "<head>",
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(documentTitle(page.title, page.fullTitle, data.name))}</title>`,
    tag("meta", { name: "description", content: page.description }),
    tag("meta", { name: "theme-color", content: data.colours.brand }),
    tag("link", { rel: "icon", href: basePath + site.favicons.small, type: "image/png" }),
    tag("link", { rel: "apple-touch-icon", href: basePath + site.favicons.touch }),
    ...beingFound(page, frame),
    hasFeed(site) &&
      tag("link", {
        rel: "alternate",
        type: "application/atom+xml",
        title: data.name,
        href: routeBase + paths.feed,
      }),
    ...[data.font ?? engine.fontAddress, data.boldFont ?? []]
      .flat()
      .map((font) =>
        tag("link", { rel: "preload", href: basePath + font, as: "font", crossorigin: "anonymous" }),
      ),
    address &&
      `<noscript>${tag("meta", { "http-equiv": "refresh", content: `0; url=${address}` })}</noscript>`,
    `<style>${styles}</style>`,
    `${tag("script", toBoot)}${frame.script}</script>`,
    "</head>",
    "<body>",
    `<div id="${elementIds.root}">${rendered(initial, engine)}</div>`,
    `<script id="${elementIds.data}" type="application/json">{"site":${frame.inlinedSite},"page":${inlineJson(JSON.stringify(initial.page))}}</script>`,
    // It goes last, as it can hold a whole FAQ, which the first paint should not wait for.
    page.route !== paths.notFound &&
      `<script type="application/ld+json">${inlineJson(structuredData(page, site))}</script>`,
    "</body>",
    "</html>\n",
  ]
    .filter(Boolean)
    .join("\n");
}
