// Finds the files that a version has moved, so that a change to one goes along with it.
import { dequal } from "dequal";
import { routeOfFile } from "../read/inventory.ts";
import { type Files, jsonIn, withChanges, withoutFiles } from "../edit/files.ts";
import { listAt, wordsAt } from "../../model/content/json.ts";

export interface Rename {
  from: string;
  to: string;
  /** Only a redirect joins the two, as it also does for a page that has replaced another. */
  isGuess: boolean;
}

const isPage = (path: string): boolean => path.startsWith("pages/");

const hasRedirect = (files: Files, from: string, to: string): boolean =>
  listAt(jsonIn(files, "redirects.json"), "redirects").some(
    (each) => wordsAt(each, "from") === routeOfFile(from) && wordsAt(each, "to") === routeOfFile(to),
  );

export function findRenames(earlier: Files, later: Files): Rename[] {
  const onlyIn = (files: Files, other: Files): string[] =>
    [...files.keys()].filter((path) => !other.has(path) && !path.startsWith("translations/"));
  const [gone, added] = [new Set(onlyIn(earlier, later)), new Set(onlyIn(later, earlier))];
  const titleOf = (files: Files, path: string): string => wordsAt(jsonIn(files, path), "title");
  const signs: [isGuess: boolean, joins: (from: string, to: string) => boolean][] = [
    [false, (from, to) => dequal(earlier.get(from), later.get(to))],
    [false, (from, to) => isPage(from) && isPage(to) && titleOf(earlier, from) === titleOf(later, to)],
    // The earlier version has the redirect when a rename is being undone.
    [true, (from, to) => hasRedirect(later, from, to) || hasRedirect(earlier, to, from)],
  ];
  return signs.flatMap(([isGuess, joins]) =>
    [...gone].flatMap((from) => {
      const [to, another] = [...added].filter((path) => joins(from, path));
      if (!to || another || [...gone].some((path) => path !== from && joins(path, to))) return [];
      gone.delete(from);
      added.delete(to);
      return { from, to, isGuess };
    }),
  );
}

/** A file, and those that hold its translations. */
export const withTranslationFiles = (files: Files, file: string): string[] =>
  [...files.keys()].filter((path) => path.replace(/^translations\/[^/]+\//, "") === file);

/** Moves a file and its translations, each unless its new name is taken. */
export const withFileRenamed = (files: Files, from: string, to: string): Files =>
  withTranslationFiles(files, from).reduce((all, path) => {
    const target = path.slice(0, -from.length) + to;
    return all.has(target) ? all : withChanges(withoutFiles(all, path), [[target, all.get(path)]]);
  }, files);
