import { setImmediate } from "node:timers/promises";
import type { PageResponse } from "../../model/site/page-data.ts";
import { pageDataPath, paths } from "../../model/site/routes.ts";
import type { FileSource } from "../../core/read/file-source.ts";
import { inParallel } from "../../core/helpers/in-parallel.ts";
import { inEachLanguage, type LoadedSite, pageForDrawing, prefixOf } from "../../core/site/loaded-site.ts";
import { iconSizes } from "../../core/media/derived.ts";
import { makeAsset, trimCache } from "../make-asset.ts";
import type { Progress } from "../../core/read/content.ts";
import type { EditorFiles } from "../editor/files.ts";
import { writeEditor } from "../editor/write.ts";
import type { Engine } from "../engine.ts";
import { feed, hasFeed } from "./feed.ts";
import type { OutputFolder } from "./output-folder.ts";
import { frameOf, type PageFrame } from "./page-frame.ts";
import { pageHtml } from "./page-html.ts";
import { searchIndex } from "../../core/site/search-index.ts";
import { blogList, googleFrame, icoOf, manifest, robots, sitemap } from "./side-files.ts";
import { asksConsent, googleFramePath } from "../../model/analytics/services.ts";

export interface WriteOptions {
  engine: Engine;
  editor?: EditorFiles;
  source: FileSource;
  cacheFolder: string;
  commit?: string;
  progress?: Progress;
}

/** Static hosts look for /a either as a.html or as a/index.html, so both are written. */
const writeRoute = (folder: OutputFolder, route: string, html: string): void =>
  folder.writePlain(`${route}.html`, html, `${route}/index.html`);

async function writePages(frame: PageFrame, folder: OutputFolder, progress?: Progress): Promise<void> {
  const { site, data } = frame;
  const prefix = prefixOf(site);
  for (const [index, page] of [...site.pages.values()].entries()) {
    progress?.("Writing pages", index, site.pages.size);
    const response: PageResponse = { build: data.build, page: pageForDrawing(site, page.route) };
    writeRoute(folder, prefix + page.route, pageHtml(page, frame));
    folder.writePlain(prefix + pageDataPath(page.route), JSON.stringify(response));
    // Gives the pictures their turn, and lets Ctrl+C be heard.
    await setImmediate();
  }
  folder.writePlain(`${prefix}${paths.notFound}.html`, pageHtml(site.notFound, frame));
  for (const [from, to] of Object.entries({ ...site.redirects, "/": data.home })) {
    const html = pageHtml(site.pages.get(to) ?? site.notFound, frame, { isElsewhere: true });
    const route = (prefix + from).replace(/\/$/, "");
    if (route) writeRoute(folder, route, html);
    else folder.writePlain("/index.html", html);
  }
}

async function writeData({ site, interfaceFile }: PageFrame, folder: OutputFolder): Promise<void> {
  const prefix = prefixOf(site);
  await folder.write(prefix + paths.searchIndex, searchIndex(site));
  await folder.write(interfaceFile.address, interfaceFile.json);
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

async function writeSideFiles(
  { site, engine, policy }: PageFrame,
  folder: OutputFolder,
  commit?: string,
): Promise<void> {
  const files: [string, string | Buffer][] = [
    ...engine.files,
    [paths.news, JSON.stringify(blogList(site))],
    [paths.sitemap, sitemap(site)],
    [paths.robots, robots(site)],
    [paths.manifest, JSON.stringify(manifest(site, policy, commit), null, 2)],
  ];
  if (commit) files.push([paths.liveCommit, JSON.stringify({ commit })]);
  if (asksConsent(site.shared)) files.push([googleFramePath, googleFrame]);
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
    () => writeSideFiles(frame, folder, options.commit),
    // A search index comes before its pages, so that another core compresses it while they are drawn.
    ...inEachLanguage(site)
      .map(frameIn)
      .flatMap((each) => [() => writeData(each, folder), () => writePages(each, folder, options.progress)]),
    async () => options.editor && writeEditor(options.editor, folder),
  ];
  await inParallel(jobs, (job) => job());
}
