import type { Resolved } from "../../model/content/fields.ts";
import type { OwnForm } from "../../model/inquiry/form.ts";
import type { PageData } from "../../model/site/page-data.ts";
import { paths } from "../../model/site/routes.ts";
import { type NewsItem, storyPage } from "../site/news.ts";
import { fileOfRoute, formNameOf } from "../read/inventory.ts";
import { type JsonNode, nodeAt } from "../read/json-node.ts";
import { type Context, createHidden, omits, type SiteInput } from "./context.ts";
import { type Documents, resolveFile } from "./resolve.ts";
import type { Place } from "../../model/content/place.ts";
import { MediaLibrary } from "../media/library.ts";

export type ResolvedPage = Resolved<Documents["page"]> & Pick<PageData, "aliases" | "story">;

/** One view of the content: with its drafts, without them, or as it is on one day. Parts are missing after an error. */
export type ResolvedSite = {
  [Name in "site" | "navigation" | "labels" | "inquiry" | "redirects" | "catalogue"]?: Resolved<
    Documents[Name]
  >;
} & {
  context: Context;
  news: NewsItem[];
  /** The forms that no page shows. The server still accepts them, as a visitor may have an older page open. */
  spareForms: OwnForm[];
  pages: Map<string, ResolvedPage>;
  /** Each page's ids. Pages that use a faulty file are left out, as it may have lost the block that a link names. */
  idsByRoute: Map<string, Set<string>>;
  /** The files that go into each page, besides those of the whole site. */
  filesByRoute: Map<string, Set<string>>;
  /** The place of each block and entry of a page, by its id. */
  partsByRoute: Map<string, Map<string, Place>>;
};

interface View extends Partial<Pick<Context, "hidden" | "problems" | "translator">> {
  /** The routes of the pages that are wanted, if not all are. */
  only?: Set<string>;
}

/** Resolves one view of the content. By default it hides nothing. */
export function resolveSite(input: SiteInput, view: View = {}): ResolvedSite {
  const { content, mediaFiles, progress, preview } = input;
  const { hidden = createHidden(), problems = input.problems, translator } = view;
  const only = preview === undefined ? view.only : new Set([preview]);
  const media = new MediaLibrary(mediaFiles, content.documents.get("site.json"));
  const findings = { abridged: new Set<string>(), unembeddable: new Set<string>(), standIns: new WeakSet() };
  const context: Context = { ...input, ...findings, references: [], media, hidden, problems, translator };
  const { documents } = content;
  function topFile<Name extends keyof Documents>(name: Name): Resolved<Documents[Name]> | undefined {
    const root = documents.get(`${name}.json`);
    return root && resolveFile(root, name, context).value;
  }
  media.setFraming(topFile("pictures")?.pictures ?? []);
  topFile("news");
  const resolved: ResolvedSite = {
    context,
    site: topFile("site"),
    navigation: topFile("navigation"),
    labels: topFile("labels"),
    inquiry: topFile("inquiry"),
    redirects: topFile("redirects"),
    catalogue: only ? undefined : topFile("catalogue"),
    news: [],
    spareForms: [],
    pages: new Map(),
    idsByRoute: new Map(),
    filesByRoute: new Map(),
    partsByRoute: new Map(),
  };

  const miswritten = new Set(problems.faultyFiles);
  const isSound = (path: string): boolean =>
    documents.has(path) && !miswritten.has(documents.get(path)?.file.path ?? "");
  function page<Name extends "page" | "newsItem">(
    root: JsonNode,
    name: Name,
    route?: string,
  ): (Resolved<Documents[Name]> & Pick<PageData, "aliases">) | undefined {
    const { value, ids, shownFiles, parts } = resolveFile(root, name, context, route);
    if (route) resolved.filesByRoute.set(route, shownFiles);
    if (route) resolved.partsByRoute.set(route, parts);
    if (route && [...shownFiles].every(isSound)) resolved.idsByRoute.set(route, ids.all);
    return value && Object.assign(value, { aliases: ids.aliases });
  }

  const wanted = [...content.pages.keys()]
    .filter((route) => !only || only.has(route))
    .map((route) => [route, content.open(fileOfRoute(route))] as const);
  const roots = [...wanted, [paths.notFound, documents.get("not-found.json")] as const];
  for (const [index, [route, root]] of roots.entries()) {
    progress?.("Checking", index, roots.length);
    const value = root && !omits(root, { context, routes: [route] }) && page(root, "page", route);
    if (value) resolved.pages.set(route, value);
  }

  const routes = new Map([...content.stories].map(([route, item]) => [item, route]));
  for (const node of nodeAt(documents.get("news.json"), "items")?.items ?? []) {
    const route = routes.get(node);
    const item = !hidden.nodes.has(node) && page(node, "newsItem", route);
    if (!item) continue;
    resolved.news.push({ ...item, route });
    if (!route) continue;
    const story = storyPage(item);
    if (context.standIns.has(item)) context.standIns.add(story);
    resolved.pages.set(route, story);
  }

  for (const [path, root] of only ? [] : documents) {
    const form =
      path.startsWith("forms/") && !context.usedFiles.has(path) && resolveFile(root, "form", context).value;
    if (form) resolved.spareForms.push({ ...form, name: formNameOf(path) });
  }
  for (const { from, to } of resolved.redirects?.files ?? []) media.keepEarlierName(from, to);
  return resolved;
}
