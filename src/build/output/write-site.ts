import type { PageData, PageResponse } from "../../model/page-data.ts";
import { pageDataPath, paths } from "../../model/routes.ts";
import type { FileSource } from "../../core/file-source.ts";
import { inParallel } from "../../core/in-parallel.ts";
import { inEachLanguage, type LoadedSite, prefixOf } from "../../core/loaded-site.ts";
import { iconSizes } from "../../core/media/derived.ts";
import { makeAsset, trimCache } from "../make-asset.ts";
import type { Progress } from "../../core/read/content.ts";
import { shortHash } from "../short-hash.ts";
import type { Engine } from "../engine.ts";
import { feed, hasFeed } from "./feed.ts";
import type { OutputFolder } from "./output-folder.ts";
import { type PageFrame, pageHtml } from "./page-html.ts";
import { searchIndex } from "../../core/search-index.ts";
import { contentSecurityPolicy } from "./security-policy.ts";
import { blogList, icoOf, manifest, robots, sitemap } from "./side-files.ts";
import { fontFaces, themeStyles, withBreakpoints } from "./styles.ts";

export interface WriteOptions {
  engine: Engine;
  source: FileSource;
  cacheFolder: string;
  progress?: Progress;
}

/** The languages share their styles and script, and so the one policy that the server sends. */
function frameOf(main: LoadedSite, engine: Engine): (site: LoadedSite) => PageFrame {
  const { shared } = main;
  const styles =
    fontFaces(shared, engine.fontAddress) + themeStyles(main) + withBreakpoints(engine.styles, shared.layout);
  const script = engine.bootScript + (shared.notices?.length ? engine.noticesScript : "");
  const policy = contentSecurityPolicy(main, script, styles);
  return (site) => {
    // The policy stands for the styles and the allowed hosts: an open page can change neither.
    const build = shortHash(JSON.stringify([site.shared, engine.scriptAddress, policy]));
    return { site, data: { ...site.shared, build }, engine, script, styles, policy };
  };
}

/** Static hosts look for /a either as a.html or as a/index.html, so both are written. */
const writeRoute = (folder: OutputFolder, route: string, html: string): Promise<void> =>
  folder.write(`${route}.html`, html, `${route}/index.html`);

async function writePages(frame: PageFrame, folder: OutputFolder, progress?: Progress): Promise<void> {
  const { site, data } = frame;
  const prefix = prefixOf(site);
  await inParallel([...site.pages.values()].entries(), async ([index, page]: [number, PageData]) => {
    progress?.("Writing pages", index, site.pages.size);
    const response: PageResponse = { build: data.build, page };
    await writeRoute(folder, prefix + page.route, pageHtml(page, frame));
    await folder.write(prefix + pageDataPath(page.route), JSON.stringify(response));
  });
  await folder.write(`${prefix}${paths.notFound}.html`, pageHtml(site.notFound, frame));
  for (const [from, to] of Object.entries({ ...site.redirects, "/": data.home })) {
    const html = pageHtml(site.pages.get(to) ?? site.notFound, frame, { isElsewhere: true });
    const route = (prefix + from).replace(/\/$/, "");
    await (route ? writeRoute(folder, route, html) : folder.write("/index.html", html));
  }
  await folder.write(prefix + paths.searchIndex, searchIndex(site));
  await folder.write(prefix + paths.offers, JSON.stringify(site.offers));
  if (hasFeed(site)) await folder.write(prefix + paths.feed, feed(site));
}

async function writeMedia(frame: PageFrame, folder: OutputFolder, options: WriteOptions): Promise<void> {
  const assets = [...new Map(inEachLanguage(frame.site).flatMap((site) => [...site.assets]))];
  await inParallel(assets.entries(), async ([index, [href, asset]]) => {
    options.progress?.("Writing pictures", index, assets.length);
    const bytes = await makeAsset(asset, options.source, options.cacheFolder);
    await folder.write(href, bytes);
    if (href === frame.site.favicons.small) await folder.write(paths.favicon, icoOf(bytes, iconSizes.small));
  });
  await trimCache(
    options.cacheFolder,
    assets.map(([, asset]) => asset),
  );
}

async function writeSideFiles({ site, engine, policy }: PageFrame, folder: OutputFolder): Promise<void> {
  const files: [string, string | Buffer][] = [
    ...engine.files,
    [paths.news, JSON.stringify(blogList(site))],
    [paths.sitemap, sitemap(site)],
    [paths.robots, robots(site)],
    [paths.manifest, JSON.stringify(manifest(site, policy), null, 2)],
  ];
  await inParallel(files, ([address, data]) => folder.write(address, data));
}

/** Writes the finished site. The same content and settings always give the same bytes. */
export async function writeSite(
  site: LoadedSite,
  folder: OutputFolder,
  options: WriteOptions,
): Promise<void> {
  const frameIn = frameOf(site, options.engine);
  const frame = frameIn(site);
  const jobs = [
    () => writeMedia(frame, folder, options),
    ...inEachLanguage(site).map((each) => () => writePages(frameIn(each), folder, options.progress)),
    () => writeSideFiles(frame, folder),
  ];
  await inParallel(jobs, (job) => job());
}
