// Changes to a JSON file's text that touch no other byte of it.
import { findNodeAtLocation, type Node, type ParseError, parseTree } from "jsonc-parser";
import { endOf, spliceText, withEntry, withoutEntry } from "./entries.ts";
import { layoutAt, printJson, Verbatim } from "./layout.ts";
import type { JsonPath } from "../../model/content/place.ts";

export const namesIn = (group?: Node): string[] =>
  group?.type === "object" ? (group.children ?? []).map(({ children }) => String(children?.[0]?.value)) : [];

const hasNameTwice = (node: Node): boolean =>
  new Set(namesIn(node)).size < namesIn(node).length || (node.children ?? []).some(hasNameTwice);

/** Parses a text, or returns undefined if it is broken. Comments and trailing commas are allowed. */
export function treeOf(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  return errors.length === 0 && root?.type === "object" && !hasNameTwice(root) ? root : undefined;
}

export function nodeIn(text: string, path: JsonPath): Node | undefined {
  const root = parseTree(text, [], { allowTrailingComma: true });
  return root && findNodeAtLocation(root, path);
}

export const verbatim = (text: string, node: Node): Verbatim =>
  new Verbatim(text.slice(node.offset, endOf(node)));

/** A text in quotes, in which all before and after the change keeps its spelling, such as \u00e9. */
function replaceInString(quoted: string, value: string): string {
  const unitsOf = (json: string): string[] => json.slice(1, -1).match(/\\u....|\\.|[^]/g) ?? [];
  const [earlier, now] = [unitsOf(quoted), unitsOf(JSON.stringify(value))];
  const isSame = (a?: string, b?: string): boolean =>
    a !== undefined && b !== undefined && (a === b || JSON.parse(`"${a}"`) === JSON.parse(`"${b}"`));
  let [start, end] = [0, 0];
  while (isSame(earlier[start], now[start])) start++;
  const room = Math.min(earlier.length, now.length) - start;
  while (end < room && isSame(earlier.at(-1 - end), now.at(-1 - end))) end++;
  return `"${earlier.toSpliced(start, earlier.length - start - end, ...now.slice(start, now.length - end)).join("")}"`;
}

function replaceValue(text: string, node: Node, value: unknown): string {
  if (node.value === value) return text;
  const earlier = verbatim(text, node).text;
  const isOneLine =
    node.parent !== undefined && !/[\r\n]/.test(verbatim(text, node.parent.parent ?? node).text);
  const written =
    node.type === "string" && typeof value === "string"
      ? replaceInString(earlier, value)
      : printJson(value, layoutAt(text, node.offset, isOneLine));
  return spliceText(text, node.offset, endOf(node), written);
}

/** Sets a value, or with none removes it. A new field goes after the last one that `order` puts before it. */
export function withValue(text: string, path: JsonPath, value: unknown, order: string[] = []): string {
  const node = nodeIn(text, path);
  if (node && value !== undefined) return replaceValue(text, node, value);
  const [step = "", above] = [path.at(-1), path.slice(0, -1)];
  const holder = nodeIn(text, above);
  const names = namesIn(holder);
  if (value === undefined)
    return node && holder
      ? withoutEntry(text, holder, typeof step === "number" ? step : names.indexOf(step))
      : text;
  if (typeof step === "number") return withItem(text, above, step, value);
  if (holder?.type !== "object") return withValue(text, above, { [step]: value });
  const earlier = order.includes(step) ? ["$schema", ...order.slice(0, order.indexOf(step))] : names;
  return withEntry(text, holder, names.findLastIndex((name) => earlier.includes(name)) + 1, value, step);
}

/** Adds an entry to a list. An index past its end adds it there. */
export function withItem(text: string, path: JsonPath, index: number, value: unknown): string {
  const list = nodeIn(text, path);
  if (list?.type !== "array") return withValue(text, path, [value]);
  return withEntry(text, list, Math.min(index, list.children?.length ?? 0), value);
}

export const verbatimItems = (text: string, path: JsonPath): Verbatim[] =>
  (nodeIn(text, path)?.children ?? []).map((item) => verbatim(text, item));

/** Gives a list these entries. What stands between its entries stays where it is. */
export function withItems(text: string, path: JsonPath, items: Verbatim[]): string {
  const present = nodeIn(text, path)?.children ?? [];
  let result = present.reduceRight(
    (all, node, index) => (items[index] ? spliceText(all, node.offset, endOf(node), items[index].text) : all),
    text,
  );
  for (const _spare of present.slice(items.length))
    result = withValue(result, [...path, items.length], undefined);
  return items.slice(present.length).reduce((all, item) => withItem(all, path, Infinity, item), result);
}

/** A new content file, which names its schema for VS Code. */
export function newJsonFile(path: string, schemaName: string, fields: object): string {
  const $schema = `${"../".repeat(path.split("/").length)}schemas/${schemaName}.schema.json`;
  return `${printJson({ $schema, ...fields }, layoutAt("", 0, false))}\n`;
}
