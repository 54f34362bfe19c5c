// What has to follow when a page gets another address or goes.
import { isText, routeOfFile } from "../../core/read/inventory.ts";
import { tightened } from "../../core/read/constants.ts";
import { constantsPath } from "../../core/translate/texts.ts";
import { decoded } from "../../model/site/routes.ts";
import { type Files, pathsIn, withChanges, withoutFiles } from "../files/files.ts";
import { listAt, wordsAt } from "../files/place.ts";
import { withTranslationFiles } from "../merge/renames.ts";
import { newFile, rewritten, withEntryAt, withField } from "./edits.ts";
import { allIn, childOf, type Field, fieldAt, fileField, isEntry, isRequired, nameOf } from "./field.ts";

export const fileOfRoute = (route: string): string => `pages${route}.json`;

export const routesIn = (files: Files): string[] => pathsIn(files, "pages").map(routeOfFile);

const markdownLink = /\[((?:\\.|[^\]\\])*)\]\((<[^<>]*>|[^()\s]*)((?: "[^"]*")?)\)/g;

/** What follows the route in a link to it, such as #solids. Nothing if it leads elsewhere. */
function restAfter(route: string, link: string): string | undefined {
  const [, path = "", rest] = /^([^?#]*?)\/?([?#].*)?$/s.exec(link.trim().replace(/^<|>$/g, "")) ?? [];
  return decoded(path) === route ? (rest ?? "") : undefined;
}

const holdsMarkdown = ({ kind }: Field): boolean => kind === "markdown" || kind === "phrase";

function leadsTo(route: string, field: Field): boolean {
  const text = wordsAt(field.value);
  if (holdsMarkdown(field))
    return [...tightened(text).matchAll(markdownLink)].some(
      ([, , link = ""]) => restAfter(route, link) !== undefined,
    );
  const isLink = ["embed", "link", "route"].includes(field.kind ?? "") || field.file === constantsPath;
  return isLink && restAfter(route, text) !== undefined;
}

export const linksTo = (route: string, files: Files): Field[] =>
  [...files.keys()]
    .filter((file) => isText(file) && !file.startsWith("translations/"))
    .flatMap((file) => allIn(fileField(file, files)))
    .filter((field) => leadsTo(route, field));

function withLinkChanged(files: Files, field: Field, route: string, to?: string): Files {
  const text = wordsAt(field.value);
  if (!holdsMarkdown(field)) return withField(files, field, `${to}${restAfter(route, text)}`);
  const changed = text.replace(markdownLink, (whole, words: string, link: string, title: string) => {
    const rest = restAfter(route, link);
    return rest === undefined ? whole : to ? `[${words}](${to}${rest}${title})` : words;
  });
  return withField(files, field, changed);
}

const redirectsIn = (files: Files): Field => childOf(fileField("redirects.json", files), "redirects");

function withRedirect(files: Files, from: string, to: string): Files {
  const withFile = rewritten(files, "redirects.json", (text) => text);
  return withEntryAt(withFile, redirectsIn(withFile), Infinity, { from, to });
}

/** An address that becomes a page is no longer an old one. */
export function withAddressFreed(files: Files, route: string): Files {
  const from = allIn(redirectsIn(files)).find((field) => nameOf(field) === "from" && field.value === route);
  return from?.parent ? withField(files, from.parent, undefined) : files;
}

/** Moves a file, and mends the way to its schema. */
function withFileMoved(files: Files, from: string, to: string): Files {
  const moved = withChanges(files, [
    [from, undefined],
    [to, files.get(from)],
  ]);
  const way = `"${"../".repeat(to.split("/").length)}schemas/`;
  return moved.has(to) ? rewritten(moved, to, (text) => text.replace(/"(\.\.\/)+schemas\//, way)) : files;
}

/** Only an address that was ever saved needs a redirect. */
export function withPageRenamed(files: Files, route: string, to: string, saved: Files): Files {
  const freed = withAddressFreed(files, to);
  const relinked = linksTo(route, freed).reduce(
    (all, field) => withLinkChanged(all, field, route, to),
    freed,
  );
  const [oldFile, nextFile] = [fileOfRoute(route), fileOfRoute(to)];
  const moved = withTranslationFiles(files, oldFile).reduce(
    (all, path) => withFileMoved(all, path, path.slice(0, -oldFile.length) + nextFile),
    relinked,
  );
  return saved.has(oldFile) ? withRedirect(moved, route, to) : moved;
}

/** The least that has to go with a field: itself, or else the entry or group that makes no sense without it. */
export function vitalPart(field: Field): Field | undefined {
  const { parent } = field;
  if (!parent) return undefined;
  const isLast = isEntry(field) && (parent.schema.minItems ?? 0) > 0 && listAt(parent.value).length === 1;
  return isLast || (!isEntry(field) && isRequired(field)) ? vitalPart(parent) : field;
}

/** Links in a text keep their words. Tabs, buttons and menu entries go, and what cannot go leads to `successor`. */
export function withPageDeleted(files: Files, route: string, successor: string, saved: Files): Files {
  const rest = withoutFiles(files, fileOfRoute(route));
  // From the last, so that taking an entry out moves none that is still to come.
  const unlinked = linksTo(route, rest).reduceRight((all, place) => {
    const field = fieldAt(place, all);
    if (!leadsTo(route, field)) return all;
    if (holdsMarkdown(field)) return withLinkChanged(all, field, route);
    const part = field.file !== "redirects.json" && vitalPart(field);
    return part ? withField(all, part, undefined) : withField(all, field, successor);
  }, rest);
  return saved.has(fileOfRoute(route)) ? withRedirect(unlinked, route, successor) : unlinked;
}

export function withNewPage(files: Files, route: string, fields: object): Files {
  const file = fileOfRoute(route);
  return rewritten(withAddressFreed(files, route), file, () => newFile(file, fields));
}
