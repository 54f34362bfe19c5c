import { galleryRoute, type PreviewAnswer, type PreviewView } from "../../model/preview.ts";
import type { PageData } from "../../model/page-data.ts";
import { paths } from "../../model/routes.ts";
import type { LoadedSite } from "../../core/loaded-site.ts";
import { fontFaces, themeStyles } from "../../build/output/styles.ts";
import { shortHash } from "../../build/short-hash.ts";
import { examplesRoute } from "./examples.ts";
import type { LiveContent } from "./live-content.ts";
import { blockReferences } from "../../core/reference.ts";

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

function pageView(site: LoadedSite, route: string): PreviewView {
  const presentRoute = route === "/" ? site.shared.home : (site.redirects[route] ?? route);
  return viewOf(site, site.pages.get(presentRoute));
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
