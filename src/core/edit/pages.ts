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
  withChanges,
  withoutFiles,
  withText,
} from "./files.ts";
import { holdsLinkTo, linksTo, withLinksMoved, withoutLinksInText } from "./links.ts";
import { withEntryAt } from "./lists.ts";
import { storyRoutesIn } from "./news.ts";
import { type Rewording, withTranslationsFollowing } from "./translations.ts";
import { withField } from "./values.ts";
import { withItem, withValue } from "../json-text/edits.ts";
import { flavourOfKind } from "../markdown/parse.ts";
import { withTranslationFiles } from "../merge/renames.ts";
import { fileOfRoute, routeFault, routeOfFile } from "../read/inventory.ts";
import { newsRoute } from "../read/stories.ts";
import type { Field } from "../schema/field.ts";
import { fileKindOf, fileSchemas } from "../schema/schemas.ts";
import { isRecord, listAt, wordsAt } from "../../model/content/json.ts";

export const routesIn = (files: Files): string[] => pathsIn(files, "pages").map(routeOfFile);

/** The route for what was typed as a page's new address. Throws the reason if it cannot have it. */
export function freeRoute(typed: string, files: Files, own?: string): string {
  const route = `/${typed.replace(/^\/+|\/+$/g, "")}`;
  const fault = routeFault(route);
  if (fault) throw new Error(`${fault.message} ${fault.formHint ?? fault.hint}`);
  if (
    [...routesIn(files), ...storyRoutesIn(files)].some(
      (other) => other !== own && other?.toLowerCase() === route.toLowerCase(),
    )
  )
    throw new Error("Another page has this address.");
  return route;
}

const withRedirect = (files: Files, from: string, to: string): Files =>
  rewriteFile(files, "redirects.json", (text) => withItem(text, ["redirects"], Infinity, { from, to }));

/** An address that becomes a page is no longer an old one. */
function withAddressFreed(files: Files, route: string): Files {
  const index = listAt(jsonIn(files, "redirects.json"), "redirects").findIndex(
    (each) => wordsAt(each, "from") === route,
  );
  return index < 0
    ? files
    : rewriteFile(files, "redirects.json", (text) => withValue(text, ["redirects", index], undefined));
}

/** Moves a file, and corrects the way to its schema. */
function withFileMoved(files: Files, from: string, to: string): Files {
  const moved = withChanges(withoutFiles(files, from), [[to, files.get(from)]]);
  const way = `"${"../".repeat(to.split("/").length)}schemas/`;
  return rewriteFile(moved, to, (text) => text.replace(/"(\.\.\/)+schemas\//, way));
}

function withRouteMoved(files: Files, route: string, to: string, { saved, definitions }: EditContext): Files {
  const moved = withLinksMoved(withAddressFreed(files, to), route, to, definitions);
  return [...routesIn(saved), ...storyRoutesIn(saved)].includes(route)
    ? withRedirect(moved, route, to)
    : moved;
}

/** The stories stand under the page that lists them, and so move with it. */
export function withPageRenamed(files: Files, route: string, to: string, context: EditContext): Files {
  const [oldFile, nextFile] = [fileOfRoute(route), fileOfRoute(to)];
  const moved = withTranslationFiles(files, oldFile).reduce(
    (all, path) => withFileMoved(all, path, path.slice(0, -oldFile.length) + nextFile),
    withRouteMoved(files, route, to, context),
  );
  if (!files.has("news.json") || newsRoute(rootIn(files, "news.json")) !== route) return moved;
  const listed = withField(
    moved,
    findField({ file: "news.json", path: ["page"] }, moved, context.definitions),
    to,
  );
  const routes = storyRoutesIn(listed);
  return storyRoutesIn(files).reduce(
    (all, story, index) =>
      story && routes[index] ? withRouteMoved(all, story, routes[index], context) : all,
    listed,
  );
}

/** Links in a text keep their words. Tabs, buttons and menu entries go, and what cannot go leads to `successor`. */
export function withPageDeleted(
  files: Files,
  route: string,
  successor: string,
  { saved, definitions }: EditContext,
): Files {
  let rest = withoutFiles(files, fileOfRoute(route));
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
  const translated = withTranslationsFollowing(files, rest, definitions, rewordings);
  return saved.has(fileOfRoute(route)) ? withRedirect(translated, route, successor) : translated;
}

/** With `menu`, a list of navigation.json gets an entry for it. */
export function withNewPage(files: Files, route: string, fields: { title: string }, menu?: Field): Files {
  const file = fileOfRoute(route);
  const added = withText(withAddressFreed(files, route), file, newFile(file, { ...fields, blocks: [] }));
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
