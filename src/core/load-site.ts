import type { BlockDefinitions } from "../model/block-definition.ts";
import type { News } from "../model/content.generated.ts";
import type { IconShape, Resolved } from "../model/fields.ts";
import { interfaceIcons, type PageData, type SiteData } from "../model/page-data.ts";
import { paths } from "../model/routes.ts";
import { assemblePages, type ResolvedPage } from "./assemble.ts";
import { calendarOf } from "./calendar.ts";
import { checkAnchors } from "./check/anchors.ts";
import { checkRedirects } from "./check/redirects.ts";
import { checkRelease } from "./check/release.ts";
import { checkSiteRules } from "./check/site-rules.ts";
import { checkFixedBlocks } from "./check/fixed-blocks.ts";
import { checkUnused } from "./check/unused.ts";
import type { FileSource } from "./file-source.ts";
import type { Host } from "./host.ts";
import { type DerivedPictures, derivePictures } from "./media/derived.ts";
import { type Asset, MediaLibrary } from "./media/library.ts";
import { blogsOf } from "./news.ts";
import { type Problem, Problems } from "./problems.ts";
import { type Progress, readContent } from "./read/content.ts";
import { nodeAt } from "./read/json-node.ts";
import type { Context } from "./resolve/context.ts";
import { type Documents, resolveFile } from "./resolve/resolve.ts";
import { type Settings, withSettings } from "./settings.ts";
import { prepareValidators } from "./validate/validators.ts";
import { defaultWording, overridden } from "./wording.ts";

export interface LoadedSite extends DerivedPictures {
  /** The build is named once the engine's files are known. */
  shared: Omit<SiteData, "build">;
  /** By route, in the order of their files' names. */
  pages: Map<string, PageData>;
  notFound: PageData;
  news: Resolved<News>["items"];
  redirects: Record<string, string>;
  /** Every picture and download to publish, by its address. */
  assets: ReadonlyMap<string, Asset>;
  downloads: MediaLibrary["downloads"];
  definitions: BlockDefinitions;
  icons: ReadonlyMap<string, IconShape>;
  /** Whether a text, entry or page only stands in for the real thing. */
  isStandIn(value: string | object): boolean;
}

export interface LoadOptions {
  definitions: BlockDefinitions;
  host: Host;
  settings?: Settings;
  /** Also lists what the owner has to do before going live. */
  release?: boolean;
  progress?: Progress;
}

export interface LoadResult {
  problems: Problem[];
  /** Missing when the content has an error. */
  site?: LoadedSite;
}

function resolvePages(context: Context, progress?: Progress): Map<string, ResolvedPage> {
  const pages = new Map<string, ResolvedPage>();
  const idsByRoute = new Map<string, Set<string>>();
  const roots = [
    ...context.content.pages,
    [paths.notFound, context.content.documents.get("not-found.json")] as const,
  ];
  const { documents } = context.content;
  const miswritten = new Set(context.problems.faultyFiles);
  const isSound = (path: string): boolean =>
    documents.has(path) && !miswritten.has(documents.get(path)?.file.path ?? "");
  for (const [index, [route, root]] of roots.entries()) {
    progress?.("Checking", index, roots.length);
    if (!root) continue;
    const { value, ids, shownFiles } = resolveFile(root, "page", context, route);
    if (value) pages.set(route, Object.assign(value, { aliases: ids.aliases }));
    // A faulty file may have lost the very block that a link names.
    if ([...shownFiles].every(isSound)) idsByRoute.set(route, ids.all);
  }
  checkAnchors(context, idsByRoute);
  return pages;
}

function standInTest({ content, standIns }: Context, pages: Map<string, object>): LoadedSite["isStandIn"] {
  const texts = [...content.constants.all.values()]
    .filter(({ entry }) => nodeAt(entry, "placeholder"))
    .map(({ node }) => String(node.value));
  return (value) =>
    typeof value === "string"
      ? standIns.has(pages.get(value) ?? {}) || texts.some((text) => text && value.includes(text))
      : standIns.has(value);
}

/** Reads, validates, resolves and checks a site. Every command and test goes through here. */
export async function loadSite(source: FileSource, options: LoadOptions): Promise<LoadResult> {
  const { definitions, host, settings = {}, release, progress } = options;
  const problems = new Problems(source.label);
  await prepareValidators(definitions);
  const content = readContent(source, definitions, problems, progress);
  const media = await MediaLibrary.open(source, content.files, host, problems);
  const findings = {
    references: [],
    usedFiles: new Set<string>(),
    unembeddable: new Set<string>(),
    standIns: new WeakSet(),
  };
  const context: Context = { content, definitions, host, media, settings, problems, ...findings };

  function resolveTopFile<Name extends keyof Documents>(name: Name): Resolved<Documents[Name]> | undefined {
    const root = content.documents.get(`${name}.json`);
    return root && resolveFile(root, name, context).value;
  }
  const site = resolveTopFile("site");
  const navigation = resolveTopFile("navigation");
  const labels = overridden(defaultWording.labels, resolveTopFile("labels"));
  const inquiry = overridden(defaultWording.inquiry, resolveTopFile("inquiry"));
  const news = resolveTopFile("news")?.items ?? [];
  const redirects = resolveTopFile("redirects")?.redirects ?? [];
  const resolvedPages = resolvePages(context, progress);

  for (const check of [checkFixedBlocks, checkRedirects, checkSiteRules]) check(context);
  const pages = site && !problems.hasErrors && assemblePages(resolvedPages, site, definitions, blogsOf(news));
  if (pages) checkUnused(context, pages);
  if (release) checkRelease(context);
  if (!pages || !navigation) return { problems: problems.list() };

  const notFound = pages.get(paths.notFound);
  pages.delete(paths.notFound);
  const icons = Object.fromEntries(interfaceIcons.map((name) => [name, host.icons.get(name)]));
  return {
    problems: problems.list(),
    site: notFound && {
      shared: {
        ...withSettings(site, settings),
        navigation,
        labels,
        inquiry,
        icons,
        calendar: calendarOf(site),
      },
      pages,
      notFound,
      news,
      redirects: Object.fromEntries(redirects.map(({ from, to }) => [from, to])),
      ...derivePictures(site, [...pages.values()], media, definitions),
      assets: media.assets,
      downloads: media.downloads,
      definitions,
      icons: host.icons,
      isStandIn: standInTest(context, resolvedPages),
    },
  };
}

/** Every page that a visitor can meet. */
export const allPages = ({ pages, notFound }: LoadedSite): PageData[] => [...pages.values(), notFound];
