import { galleryRoute, type PreviewAnswer, type PreviewView } from "../../model/api/preview.ts";
import type { PageData } from "../../model/site/page-data.ts";
import { paths } from "../../model/site/routes.ts";
import { type LoadedSite, pageForDrawing, prefixOf } from "../../core/site/loaded-site.ts";
import { fontFaces, themeStyles } from "../../core/styles/styles.ts";
import { shortHash } from "../../build/short-hash.ts";
import { examplesRoute } from "../../core/schema/examples.ts";
import type { LiveContent } from "./live-content.ts";
import { blockReferences } from "../../core/schema/reference.ts";

/** It never changes, so that following a link never reloads the page. */
export const previewBuild = "preview";

export const fontAddress = `${paths.assets}font.woff2`;

function viewOf(site: LoadedSite, page: PageData | undefined): PreviewView {
  return {
    // An editor's clicks are no visits.
    site: { ...site.shared, analytics: undefined, build: previewBuild },
    page: page ?? site.notFound,
    styles: themeStyles(site),
    fonts: fontFaces(site.shared, fontAddress, "swap"),
    newsVersion: shortHash(JSON.stringify(site.news)),
  };
}

/** The language that an address starts with, and the rest of that address. */
export function placeIn(main: LoadedSite, path: string): { site: LoadedSite; rest: string } {
  const isTranslated = main.shared.translations?.some(({ language }) => path.split("/")[1] === language);
  const site =
    (isTranslated && main.translations().find((each) => `${path}/`.startsWith(`${prefixOf(each)}/`))) || main;
  return { site, rest: path.slice(prefixOf(site).length) || "/" };
}

function pageView(main: LoadedSite, path: string): PreviewView {
  const { site, rest: route } = placeIn(main, path);
  const presentRoute = route === "/" ? site.shared.home : (site.redirects[route] ?? route);
  return viewOf(site.forDrawing(), pageForDrawing(site, presentRoute));
}

async function galleryView(content: LiveContent): Promise<PreviewView | undefined> {
  await content.loadGallery();
  const { site } = content.gallery ?? {};
  const page = site?.pages.get(examplesRoute);
  return (
    site &&
    page && { ...viewOf(site, { ...page, route: galleryRoute }), gallery: blockReferences(site.definitions) }
  );
}

/** What an open page of the preview should now show. */
export async function answerFor(content: LiveContent, route: string): Promise<PreviewAnswer> {
  const { site } = content.current ?? {};
  const view = route === galleryRoute ? await galleryView(content) : site && pageView(site, route);
  return { route, edition: content.edition, report: content.report, view };
}
