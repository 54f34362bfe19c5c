import { shownBlocks } from "../model/blocks.ts";
import type { News, Page } from "../model/content.generated.ts";
import type { Resolved, ResolvedBlock } from "../model/fields.ts";
import { interfaceIcons, type PageData, type SiteData } from "../model/page-data.ts";
import { paths } from "../model/routes.ts";
import { assemblePages } from "./assemble.ts";
import { calendarOf } from "./calendar.ts";
import { checkAnchors } from "./check/anchors.ts";
import { checkRedirects } from "./check/redirects.ts";
import { checkRelease } from "./check/release.ts";
import { checkSiteRules } from "./check/site-rules.ts";
import { checkStickers } from "./check/stickers.ts";
import { checkUnused } from "./check/unused.ts";
import type { FileSource } from "./file-source.ts";
import { MediaLibrary } from "./media/library.ts";
import { type Problem, Problems } from "./problems.ts";
import { type Progress, readContent } from "./read/content.ts";
import { nodeAt } from "./read/json-node.ts";
import type { Context } from "./resolve/context.ts";
import { iconLibrary } from "./resolve/icons.ts";
import { type Documents, resolveFile } from "./resolve/resolve.ts";
import { type Settings, withSettings } from "./settings.ts";

export interface LoadedSite {
  /** The build is named once the engine's files are known. */
  shared: Omit<SiteData, "build">;
  /** By route, in the order of their files' names. */
  pages: Map<string, PageData>;
  notFound: PageData;
  /** Every block that any page shows, the not-found page included. */
  blocks: ResolvedBlock[];
  news: Resolved<News>["items"];
  redirects: Record<string, string>;
  media: MediaLibrary;
  /** Whether a text, entry or page only stands in for the real thing. */
  isStandIn(value: string | object): boolean;
}

export interface LoadOptions {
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

function resolvePages(context: Context, progress?: Progress): Map<string, Resolved<Page>> {
  const pages = new Map<string, Resolved<Page>>();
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
    if (value) pages.set(route, value);
    // A faulty file may have lost the very block that a link names.
    if ([...shownFiles].every(isSound)) idsByRoute.set(route, ids);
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
export async function loadSite(source: FileSource, options: LoadOptions = {}): Promise<LoadResult> {
  const { settings = {}, release, progress } = options;
  const problems = new Problems(source.label);
  const content = readContent(source, problems, progress);
  const media = await MediaLibrary.open(source, content.files, problems);
  const findings = {
    references: [],
    usedFiles: new Set<string>(),
    unembeddable: new Set<string>(),
    standIns: new WeakSet(),
  };
  const context: Context = { content, media, settings, problems, ...findings };

  function resolveTopFile<Name extends keyof Documents>(name: Name): Resolved<Documents[Name]> | undefined {
    const root = content.documents.get(`${name}.json`);
    return root && resolveFile(root, name, context).value;
  }
  const site = resolveTopFile("site");
  const navigation = resolveTopFile("navigation");
  const labels = resolveTopFile("labels");
  const inquiry = resolveTopFile("inquiry");
  const news = resolveTopFile("news")?.items ?? [];
  const redirects = resolveTopFile("redirects")?.redirects ?? [];
  const resolvedPages = resolvePages(context, progress);

  for (const check of [checkStickers, checkRedirects, checkSiteRules]) check(context);
  const isSound = !problems.hasErrors;
  if (isSound) checkUnused(context);
  if (release) checkRelease(context);
  if (!isSound || !site || !navigation || !labels || !inquiry) return { problems: problems.list() };

  const pages = assemblePages(resolvedPages, site.home, site.sectors);
  const blocks = [...pages.values()].flatMap((page) => shownBlocks(page.blocks));
  const notFound = pages.get(paths.notFound);
  pages.delete(paths.notFound);
  const icons = Object.fromEntries(interfaceIcons.map((name) => [name, iconLibrary().get(name)]));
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
      blocks,
      news,
      redirects: Object.fromEntries(redirects.map(({ from, to }) => [from, to])),
      media,
      isStandIn: standInTest(context, resolvedPages),
    },
  };
}
