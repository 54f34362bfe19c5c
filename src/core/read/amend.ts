// Changes a file after it is parsed, so that all that stays keeps its place.
import { type JsonNode, nodeAt } from "./json-node.ts";
import { isList, isRecord } from "../../model/content/json.ts";
import type { JsonPath } from "../../model/content/place.ts";

/** With no value, what stands at the path is left out. */
export interface Amendment {
  path: JsonPath;
  value?: unknown;
}

/** Every part of the new value has the place of the node that it goes into. */
function fill(node: JsonNode, value: unknown): JsonNode {
  const { file, offset, path } = node;
  const part = (name: string, inner: unknown): JsonNode =>
    fill({ file, offset, path, name, parent: node, type: "null" }, inner);
  node.written = value;
  node.items = isList(value) ? value.map((item) => part(node.name, item)) : undefined;
  node.fields = isRecord(value)
    ? new Map(Object.entries(value).map(([name, inner]) => [name, part(name, inner)]))
    : undefined;
  node.type = node.items ? "array" : node.fields ? "object" : "string";
  node.value = node.typed = node.type === "string" ? String(value) : undefined;
  return node;
}

export function amend(root: JsonNode, amendments: Amendment[]): void {
  // All are found first, since leaving an entry out moves those after it.
  const found = amendments.map(({ path, value }) => [nodeAt(root, ...path), value] as const);
  for (const [node, value] of found) {
    if (node && value !== undefined) fill(node, value);
    else if (node?.parent?.items) node.parent.items = node.parent.items.filter((item) => item !== node);
    else node?.parent?.fields?.delete(node.name);
  }
}
