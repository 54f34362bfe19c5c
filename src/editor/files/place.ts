import type { JsonPath } from "../../core/json-text/edits.ts";
import { isList, isRecord } from "../../model/content/json.ts";

/** A value of the content. With an empty path, it is the whole file. */
export interface Place {
  file: string;
  path: JsonPath;
}

/** The place whose form is shown. */
export interface Opened {
  place: Place;
  /** Where it stood when it was opened. Other people's changes may have moved it since. */
  origin: Place;
  /** If it was clicked in the page, which then stays as it is: the words under the pointer. */
  picked?: { words: string };
}

export const placeKey = ({ file, path }: Place): string => [file, ...path].join("›");

export const liesIn = (inner: Place, outer: Place): boolean =>
  `${placeKey(inner)}›`.startsWith(`${placeKey(outer)}›`);

export const valueAt = (root: unknown, ...path: JsonPath): unknown =>
  path.reduce((at, step) => (isList(at) ? at[Number(step)] : isRecord(at) ? at[step] : undefined), root);

export const listAt = (root: unknown, ...path: JsonPath): unknown[] =>
  [valueAt(root, ...path)].filter(isList).flat();

export function wordsAt(root: unknown, ...path: JsonPath): string {
  const value = valueAt(root, ...path);
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

/** Stands for the page that shows a news item. A story's own route changes with each letter of its headline. */
export const newsItemRoute = (index: string | number = ""): string => `news:${index}`;
