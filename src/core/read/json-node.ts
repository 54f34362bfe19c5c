import type { SourcePosition, TextFile } from "../problems/problems.ts";
import type { JsonPath, Place } from "../../model/content/place.ts";

/** A JSON value that remembers where it stands. */
export interface JsonNode extends SourcePosition {
  path: JsonPath;
  type: "object" | "array" | "string" | "number" | "boolean" | "null";
  /** The name of the field that it is, or of the list that it is in. */
  name: string;
  nameOffset?: number;
  parent?: JsonNode;
  fields?: Map<string, JsonNode>;
  items?: JsonNode[];
  /** All that it holds, just as the file has it. */
  written?: unknown;
  /** A plain value. Constants are filled in here. */
  value?: string | number | boolean | null;
  /** A text as it was typed, with its {{constants}}. */
  typed?: string;
  /** The constant's own value, when the text is nothing but one constant. */
  origin?: JsonNode;
  /** Set once a problem with this value is reported, so that no later step reports another. */
  isFaulty?: boolean;
  /** An entry of a list that has a name twice. It may be two that have run together. */
  isMerged?: boolean;
}

/** A Markdown file, treated as one long text. */
export function textNode(file: TextFile): JsonNode {
  const { text } = file;
  return { file, offset: 0, path: [], type: "string", name: "", written: text, value: text, typed: text };
}

export const isInJson = (node: JsonNode): boolean => node.file.path.endsWith(".json");

/** A number keeps its digits, so that 0.10 is not shown as 0.1. */
export function asTyped({ type, value, file, offset }: JsonNode): string {
  const digits = type === "number" && /^[-+.\deE]+/.exec(file.text.slice(offset, offset + 400));
  return digits ? digits[0] : String(value);
}

export function plainValue(node: JsonNode): unknown {
  if (node.items) return node.items.map(plainValue);
  if (!node.fields) return node.value ?? null;
  return Object.fromEntries([...node.fields].map(([name, field]) => [name, plainValue(field)]));
}

export function nodeAt(node: JsonNode | undefined, ...path: JsonPath): JsonNode | undefined {
  return path.reduce<JsonNode | undefined>(
    (at, step) => (at?.items ? at.items[Number(step)] : at?.fields?.get(String(step).normalize("NFC"))),
    node,
  );
}

export const childNodes = ({ items, fields }: JsonNode): JsonNode[] => items ?? [...(fields?.values() ?? [])];

export const placeOf = ({ file, path }: JsonNode): Place => ({ file: file.path, path });

/** The text at a path, unless it is missing or already known to be faulty. */
export function textAt(node: JsonNode | undefined, ...path: string[]): string | undefined {
  const found = nodeAt(node, ...path);
  return typeof found?.value === "string" && !found.isFaulty ? found.value : undefined;
}

export function descendants(node: JsonNode, found: JsonNode[] = []): JsonNode[] {
  for (const child of childNodes(node)) {
    found.push(child);
    descendants(child, found);
  }
  return found;
}

/** A node followed by its ancestors, innermost first. */
export const lineage = (node?: JsonNode): JsonNode[] => (node ? [node, ...lineage(node.parent)] : []);

export const positionOfName = (node: JsonNode): SourcePosition => ({
  file: node.file,
  path: node.path,
  offset: node.nameOffset ?? node.offset,
});

function offsetInText({ file, offset: start }: JsonNode, index: number): number {
  let offset = start + 1;
  for (let passed = 0; passed < index && offset < file.text.length; passed++) {
    offset += file.text[offset] !== "\\" ? 1 : file.text[offset + 1] === "u" ? 6 : 2;
  }
  return offset;
}

/** Where a character of a text stands in its file, in which an escape such as \n takes more room. */
export const positionInText = (node: JsonNode, index: number): SourcePosition => ({
  file: node.file,
  path: node.path,
  // The offset is computed on demand, since every link has a position and only faulty ones need it.
  get offset() {
    return isInJson(node) ? offsetInText(node, index) : index;
  },
});
