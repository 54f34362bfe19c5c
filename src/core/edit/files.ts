// The content as bytes. No value here is ever changed, so an unchanged file is known by its identity.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { utf16fromStringLoose } from "@exodus/bytes/utf16.js";
import { dequal } from "dequal";
import { newJsonFile, treeOf } from "../json-text/edits.ts";
import { decode } from "../read/decode.ts";
import { memoize } from "../helpers/memoize.ts";
import { isText } from "../read/inventory.ts";
import { readUnchecked } from "../read/json-file.ts";
import type { JsonNode } from "../read/json-node.ts";
import { fileKindOf } from "../schema/schemas.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";

export type Files = ReadonlyMap<string, Uint8Array>;

/** What an edit needs to know besides the present files. */
export interface EditContext {
  /** The files as they were last saved. Only an address that stands there has to keep working. */
  saved: Files;
  definitions: BlockDefinitions;
}

/** A change that has no bytes deletes its file. */
export type FileChanges = [path: string, bytes: Uint8Array | undefined][];

export const textOf = memoize(decode);

const isEditableJson = memoize((bytes: Uint8Array) => treeOf(textOf(bytes)) !== undefined);

export function textIn(files: Files, path: string): string | undefined {
  const bytes = files.get(path);
  return bytes && textOf(bytes);
}

/** Parses a file, or returns undefined if it is missing or broken. */
export function rootIn(files: Files, path: string): JsonNode | undefined {
  const bytes = files.get(path);
  return bytes && isText(path) && (path.endsWith(".md") || isEditableJson(bytes))
    ? readUnchecked(bytes, path)
    : undefined;
}

export const jsonIn = (files: Files, path: string): unknown => rootIn(files, path)?.written;

/** The text files that can be read and are wanted, by path. */
export const rootsIn = (files: Files, isWanted: (path: string) => boolean): Map<string, JsonNode> =>
  new Map(
    [...files.keys()]
      .filter(isWanted)
      .toSorted()
      .flatMap((path) => {
        const root = rootIn(files, path);
        return root ? [[path.normalize("NFC"), root]] : [];
      }),
  );

/** In the encoding that the file had, with its byte-order mark. */
export function encodeLike(earlier: Uint8Array | undefined, text: string): Uint8Array {
  const encoding = earlier && getBOMEncoding(earlier);
  const marked = (encoding ? "\ufeff" : "") + text;
  if (!encoding || encoding === "utf-8") return new TextEncoder().encode(marked);
  return encoding === "utf-16le"
    ? utf16fromStringLoose(marked, "uint8-le")
    : utf16fromStringLoose(marked, "uint8-be");
}

export function withChanges(files: Files, changes: FileChanges): Files {
  if (changes.length === 0) return files;
  const next = new Map(files);
  for (const [path, bytes] of changes) {
    if (bytes) next.set(path, bytes);
    else next.delete(path);
  }
  return next;
}

export const withText = (files: Files, path: string, text: string): Files =>
  text === textIn(files, path) ? files : withChanges(files, [[path, encodeLike(files.get(path), text)]]);

export const newFile = (file: string, fields: object = {}): string =>
  newJsonFile(file, fileKindOf(file), fields);

/** A JSON file that is missing is made first. */
export const rewriteFile = (files: Files, file: string, rewrite: (text: string) => string): Files =>
  withText(files, file, rewrite(textIn(files, file) ?? newFile(file)));

export const withoutFiles = (files: Files, ...paths: string[]): Files =>
  withChanges(
    files,
    paths.map((path) => [path, undefined]),
  );

export const changesBetween = (before: Files, after: Files): FileChanges =>
  [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => !dequal(before.get(path), after.get(path)))
    .map((path) => [path, after.get(path)]);

/** One file before and after a change. */
export interface FileEdit {
  path: string;
  was?: Uint8Array;
  now?: Uint8Array;
}

export const editsBetween = (before: Files, after: Files): FileEdit[] =>
  changesBetween(before, after).map(([path, now]) => ({ path, was: before.get(path), now }));

export const withEdits = (files: Files, edits: FileEdit[], version: "was" | "now"): Files =>
  withChanges(
    files,
    edits.map((edit) => [edit.path, edit[version]]),
  );

export const pathsIn = (files: Files, folder: string): string[] =>
  [...files.keys()].filter((path) => path.startsWith(`${folder}/`)).toSorted();

/** Whether any text of the content names a file. */
export const isNamed = (path: string, files: Files): boolean =>
  [...files].some(([other, bytes]) => isText(other) && textOf(bytes).includes(path));
