// JSON values with each number as it was written, since 0.10 says more than 0.1.
import type { Node } from "jsonc-parser";
import { nodeIn, verbatim } from "../../core/json-text/edits.ts";
import { Verbatim } from "../../core/json-text/layout.ts";
import { memoize } from "../../core/helpers/memoize.ts";
import { type Files, textOf } from "./files.ts";
import { type Place, valueAt, wordsAt } from "./place.ts";

function exactValue(text: string, node: Node): unknown {
  const children = node.children ?? [];
  if (node.type === "array") return children.map((item) => exactValue(text, item));
  if (node.type !== "object") return node.type === "number" ? verbatim(text, node) : node.value;
  return Object.fromEntries(
    children.map(({ children: [name, value] = [] }) => [name?.value, value && exactValue(text, value)]),
  );
}

/** A number comes as `Verbatim`. */
export function parseExactly(text: string | undefined): unknown {
  const node = text && nodeIn(text, []);
  return node ? exactValue(text, node) : undefined;
}

const exactJsonOf = memoize((bytes: Uint8Array) => parseExactly(textOf(bytes)));

export function exactValueAt({ file, path }: Place, files: Files): unknown {
  const bytes = files.get(file);
  return bytes && valueAt(exactJsonOf(bytes), ...path);
}

export const exactWordsOf = (value: unknown): string =>
  value instanceof Verbatim ? value.text : wordsAt(value);
