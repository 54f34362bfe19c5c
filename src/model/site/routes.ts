/** Where the build puts what is no page. Paths start at the site's root. */
export const paths = {
  assets: "/assets/",
  /** Files under these two have a hash in their name and never change. */
  engine: "/assets/engine/",
  media: "/assets/media/",
  /** A download keeps its address here when it is replaced. */
  files: "/assets/files/",
  news: "/assets/data/blogs.json",
  offers: "/assets/data/offers.json",
  searchIndex: "/assets/data/search.json",
  /** Which commit the site was built from, if the build was told. */
  liveCommit: "/assets/data/commit.json",
  manifest: "/labsite.json",
  feed: "/feed.xml",
  sitemap: "/sitemap.xml",
  robots: "/robots.txt",
  favicon: "/favicon.ico",
  notFound: "/404",
} as const;

/** First segments that the site or its server answers itself, so that no page can have them. */
export const reservedSegments = ["404", "api", "assets", "health"];

export const pageDataPath = (route: string): string => `/assets/pages${route}.json`;

/** What all versions of a file under `paths.media` have in common. */
export const withoutHash = (address: string): string => address.replace(/-[\da-f]{12}(-\d+)?(?=\.\w+$)/, "");

/** No page has a full stop in its address. */
export const isRoute = (href: string): boolean =>
  /^\/(?!\/)[^.?#]*([?#]|$)/.test(href) && !href.startsWith(paths.assets);

export const withBase = (basePath: string, href: string): string =>
  /^\/(?!\/)/.test(href) ? basePath + href : href;

/** Decodes an address, and leaves one with a stray % as it is. */
export function decodeAddress(text: string): string {
  try {
    return decodeURIComponent(text).normalize("NFC");
  } catch {
    return text;
  }
}

/** Static hosts spell one page as /a, /a/, /a.html or /a/index.html. */
export function routeOfPath(basePath: string, pathname: string): string {
  const path = decodeAddress(pathname.startsWith(basePath) ? pathname.slice(basePath.length) : pathname);
  return path.replace(/(\/index\.html|\.html|\/+)$/, "") || "/";
}

export const withoutAccents = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "");

/** A name for use in a file's name or a query. It is empty when the text has no Latin letter or digit. */
export function slug(text: string): string {
  const words = withoutAccents(text)
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[a-z0-9]+/g);
  return words?.slice(0, 10).join("-") ?? "";
}

export const isCompressible = (address: string): boolean => /\.(html|js|json|svg|xml)$/.test(address);
