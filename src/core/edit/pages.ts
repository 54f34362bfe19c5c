// Adds, deletes and renames pages, and updates everything that refers to them.
import { blankOf, findField, sameFieldIn, vitalPart } from "./fields.ts";
import {
  type EditContext,
  type Files,
  jsonIn,
  newFile,
  pathsIn,
  rewriteFile,
  rootIn,
  textIn,
  withChanges,
  withoutFiles,
  withText,
} from "./files.ts";
import { holdsLinkTo, linksTo, withLinksChanged, withoutLinksInText } from "./links.ts";
import { withEntryAt } from "./lists.ts";
import { storyRoutesIn } from "./news.ts";
import { type Rewording, withTranslationsFollowing } from "./translations.ts";
import { withField } from "./values.ts";
import { verbatimItems, withItem, withValue } from "../json-text/edits.ts";
import { groupBy } from "../helpers/group-by.ts";
import { memoize } from "../helpers/memoize.ts";
import { flavourOfKind } from "../markdown/parse.ts";
import { withTranslationFiles } from "../merge/renames.ts";
import { fileOfRoute, routeFault, routeOfFile } from "../read/inventory.ts";
import { newsRoute } from "../read/stories.ts";
import { splitSiteLink } from "../resolve/links.ts";
import type { Field } from "../schema/field.ts";
import { fileKindOf, fileSchemas } from "../schema/schemas.ts";
import type { LoadedSite } from "../site/loaded-site.ts";
import { decodeAddress } from "../../model/site/routes.ts";
import { isRecord, listAt, wordsAt } from "../../model/content/json.ts";

export const routesIn = (files: Files): string[] => pathsIn(files, "pages").map(routeOfFile);

/** Capitals do not tell two addresses apart. */
const isSameAddress = (a: string, b = ""): boolean => a.toLowerCase() === b.toLowerCase();

/** The route for what was typed as a page's new address. Throws the reason if it cannot have it. */
export function freeRoute(typed: string, files: Files, own?: string): string {
  const route = `/${typed.replace(/^\/+|\/+$/g, "")}`;
  const fault = routeFault(route);
  if (fault) throw new Error(`${fault.message} ${fault.formHint ?? fault.hint}`);
  if (
    [...routesIn(files), ...storyRoutesIn(files)].some(
      (other) => other !== own && isSameAddress(route, other),
    )
  )
    throw new Error("Another page has this address.");
  return route;
}

const withRedirect = (files: Files, from: string, to: string): Files =>
  rewriteFile(files, "redirects.json", (text) => withItem(text, ["redirects"], Infinity, { from, to }));

/** An address that becomes a page is no longer an old one. */
function withAddressFreed(files: Files, route: string): Files {
  const index = listAt(jsonIn(files, "redirects.json"), "redirects").findIndex((each) =>
    isSameAddress(route, wordsAt(each, "from")),
  );
  return index < 0
    ? files
    : rewriteFile(files, "redirects.json", (text) => withValue(text, ["redirects", index], undefined));
}

/** Moves a file, and corrects the way to its schema. Translations that a deleted page has left there stay. */
function withFileMoved(files: Files, from: string, to: string): Files {
  const moved = withChanges(withoutFiles(files, from), [[to, files.get(from)]]);
  const way = `"${"../".repeat(to.split("/").length)}schemas/`;
  const left = ["texts", "files"].flatMap((list) =>
    verbatimItems(textIn(files, to) ?? "", [list]).map((item) => ({ list, item })),
  );
  return rewriteFile(moved, to, (text) =>
    left.reduce(
      (all, { list, item }) => withItem(all, [list], Infinity, item),
      text.replace(/"(\.\.\/)+schemas\//, way),
    ),
  );
}

function withRouteMoved(files: Files, route: string, to: string, { saved, definitions }: EditContext): Files {
  const moved = withLinksChanged(
    withAddressFreed(files, to),
    route,
    definitions,
    ({ query, hash }) => to + query + hash,
  );
  return [...routesIn(saved), ...storyRoutesIn(saved)].includes(route) && !isSameAddress(route, to)
    ? withRedirect(moved, route, to)
    : moved;
}

/** The stories stand under the page that lists them, and so move when another address does that. */
function withStoriesFollowing(before: Files, after: Files, context: EditContext): Files {
  const routes = storyRoutesIn(after);
  return storyRoutesIn(before).reduce((all, story, index) => {
    const to = routes[index];
    return story && to && to !== story ? withRouteMoved(all, story, to, context) : all;
  }, after);
}

export function withPageRenamed(files: Files, route: string, to: string, context: EditContext): Files {
  const [oldFile, nextFile] = [fileOfRoute(route), fileOfRoute(to)];
  let moved = withTranslationFiles(files, oldFile).reduce(
    (all, path) => withFileMoved(all, path, path.slice(0, -oldFile.length) + nextFile),
    withRouteMoved(files, route, to, context),
  );
  if (files.has("news.json") && newsRoute(rootIn(files, "news.json")) === route)
    moved = withField(
      moved,
      findField({ file: "news.json", path: ["page"] }, moved, context.definitions),
      to,
    );
  // A text borrows from the first file by name, which may now be another.
  return withTranslationsFollowing(files, withStoriesFollowing(files, moved, context), context.definitions, {
    renamed: { from: oldFile, to: nextFile },
  });
}

/** An embedded block's id starts with that of the tab that shows it. */
const tabsByFile = memoize(({ partsByRoute }: LoadedSite) => {
  const tabs = [...partsByRoute].flatMap(([host, parts]) =>
    [...parts].flatMap(([id, { file }]) =>
      id.includes("--") ? { file, link: `${host}#${id.slice(0, id.lastIndexOf("--"))}` } : [],
    ),
  );
  return groupBy(tabs, ({ file }) => file);
});

/** The links to the tabs that show a page, as in /water#lead. */
export const tabsShowing = (route: string, site: LoadedSite): string[] => [
  ...new Set(
    tabsByFile(site)
      .get(fileOfRoute(route))
      ?.map(({ link }) => link),
  ),
];

/**
 * Links in a text keep their words. Tabs, buttons and menu entries go, and what cannot go leads to `successor`.
 * A link into one of the `tabs` that showed the page leads to the top of that tab's page.
 */
export function withPageDeleted(
  files: Files,
  route: string,
  successor: string,
  { tabs = [], ...context }: EditContext & { tabs?: string[] },
): Files {
  const { saved, definitions } = context;
  let rest = withoutFiles(files, fileOfRoute(route));
  for (const tab of tabs.map(splitSiteLink))
    rest = withLinksChanged(rest, tab.route, definitions, ({ query, hash }) =>
      `${decodeAddress(hash)}--`.startsWith(`${tab.hash}--`) ? tab.route + query : undefined,
    );
  const rewordings: Rewording[] = [];
  // Works backwards, so that removing an entry shifts none of the places that are still to be visited.
  for (const place of linksTo(route, rest, definitions).toReversed()) {
    const field = sameFieldIn(rest, place);
    if (!holdsLinkTo(route, field)) continue;
    if (flavourOfKind(field.kind)) {
      const [unlinked, reworded] = withoutLinksInText(rest, route, field);
      rest = unlinked;
      rewordings.push(...reworded);
    } else {
      const part = field.file !== "redirects.json" && vitalPart(field);
      rest = part ? withField(rest, part, undefined) : withField(rest, field, successor);
    }
  }
  rest = withStoriesFollowing(
    files,
    withTranslationsFollowing(files, rest, definitions, { rewordings }),
    context,
  );
  return saved.has(fileOfRoute(route)) ? withRedirect(rest, route, successor) : rest;
}

/** With `menu`, a list of navigation.json gets an entry for it. */
export function withNewPage(
  files: Files,
  route: string,
  { blocks = [], ...fields }: { title: string; blocks?: object[] },
  menu?: Field,
): Files {
  const file = fileOfRoute(route);
  const added = withText(withAddressFreed(files, route), file, newFile(file, { ...fields, blocks }));
  return menu
    ? withEntryAt(added, sameFieldIn(added, menu), Infinity, { label: fields.title, link: route })
    : added;
}

/** Adds a blank form, list of questions or long text. Throws if the name is taken. */
export function withNewSharedFile(files: Files, file: string, title: string): Files {
  if (files.has(file)) throw new Error("There is one of this name already.");
  const blank = file.endsWith(".json") && blankOf(fileSchemas[fileKindOf(file)]);
  return withText(
    files,
    file,
    isRecord(blank) ? newFile(file, "title" in blank ? { ...blank, title } : blank) : "\n",
  );
}
