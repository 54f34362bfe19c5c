// JSON values with each number as it was written, since 0.10 says more than 0.1.
import type { Node } from "jsonc-parser";
import { nodeIn, verbatim } from "./edits.ts";
import type { JsonPath } from "../../model/content/place.ts";

function exactValue(text: string, node: Node): unknown {
  const children = node.children ?? [];
  if (node.type === "array") return children.map((item) => exactValue(text, item));
  if (node.type !== "object") return node.type === "number" ? verbatim(text, node) : node.value;
  return Object.fromEntries(
    children.map(({ children: [name, value] = [] }) => [name?.value, value && exactValue(text, value)]),
  );
}

/** A number comes as `Verbatim`. */
export function exactValueAt(text: string | undefined, path: JsonPath): unknown {
  const node = text && nodeIn(text, path);
  return node ? exactValue(text, node) : undefined;
}

export const parseExactly = (text: string | undefined): unknown => exactValueAt(text, []);
