import { itemsTitle } from "../../model/lab/tests.ts";
import type { ManifestWords, SiteManifest } from "../../model/site/manifest.ts";
import type { BlogList } from "../../model/api/news.ts";
import { paths } from "../../model/site/routes.ts";
import { escapeHtml } from "../../model/content/wording.ts";
import { inEachLanguage, type LoadedSite } from "../../core/site/loaded-site.ts";
import { newsCards } from "../../core/site/news.ts";
import { absoluteAddress } from "../../core/site/addresses.ts";
import { successCode } from "../../model/api/addresses.ts";

export const blogList = ({ news, shared }: LoadedSite): BlogList => ({
  responseCode: successCode,
  blogs: newsCards(news, shared).map(({ created, title, link, reference }) => ({
    created,
    title,
    link,
    reference,
  })),
});

export function sitemap(site: LoadedSite): string {
  const entries = inEachLanguage(site).flatMap(({ shared, pages }) =>
    [...pages.keys()].map((route) => `<url><loc>${escapeHtml(absoluteAddress(shared, route))}</loc></url>`),
  );
  const opening =
    '<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">';
  return [opening, ...entries, "</urlset>\n"].join("\n");
}

export const robots = ({ shared }: LoadedSite): string =>
  `User-agent: *\nAllow: /\n\nSitemap: ${absoluteAddress(shared, paths.sitemap)}\n`;

export const googleFrame =
  '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><meta name="robots" content="noindex"><title>Analytics</title></head><body></body></html>\n';

function manifestWords({ shared, forms, offers }: LoadedSite): ManifestWords {
  const { name, language, inquiry } = shared;
  return { name, language, inquiry, itemsTitle: itemsTitle(shared), forms, offers };
}

export function manifest(site: LoadedSite, contentSecurityPolicy: string, commit?: string): SiteManifest {
  const { shared, redirects, downloads } = site;
  const { basePath, url, home, api, contact, colours } = shared;
  const { phone, email } = contact;
  return {
    format: 1,
    ...manifestWords(site),
    basePath,
    url,
    home,
    redirects,
    downloads,
    contentSecurityPolicy,
    companyCode: api.companyCode,
    contact: { phone, email },
    colours: { brand: colours.brand, accent: colours.accent },
    calendar: shared.calendar,
    hasEditor: site.editor && true,
    commit,
    translations: shared.languages && site.translations().map(manifestWords),
  };
}

/** An .ico file is a short directory in front of its pictures, and a picture may be a PNG. */
export function icoOf(png: Uint8Array, size: number): Buffer {
  const header = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  header.writeUInt32LE(png.length, 14);
  return Buffer.concat([header, png]);
}
