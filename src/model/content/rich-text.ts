import { isList, isRecord } from "./json.ts";
import { withoutMarks } from "./marks.ts";

/** Parsed Markdown as plain JSON, so that no parser has to reach the browser. */
export type RichText = RichNode[];
export type RichNode = string | RichElement;

export interface RichElement {
  /** An HTML tag, or `heading`, whose level depends on where the text is shown. */
  tag: string;
  children?: RichText;
  href?: string;
  id?: string;
  /** How many levels a heading lies below the highest one of its text. */
  depth?: number;
  /** The first number of a numbered list. */
  start?: number;
  /** The alignment of a table's cell: left, center or right. */
  align?: string;
  
}

export const isRichText = (value: unknown): value is RichText =>
  isList(value) && value.every((node) => typeof node === "string" || (isRecord(node) && "tag" in node));

const inlineTags = new Set(["a", "code", "del", "em",  "strong"]);

function nodeText(node: RichNode): string {
  if (typeof node === "string") return node;
  const words = node.children?.map(nodeText).join("") ?? "";
  return inlineTags.has(node.tag) ? words : ` ${words} `;
}

export function plainText(text: RichText): string {
  return withoutMarks(text.map(nodeText).join("")).replace(/\s+/g, " ").trim();
}
