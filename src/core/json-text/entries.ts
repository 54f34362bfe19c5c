// Puts an entry into a list or a group, or takes one out. Only that entry, its comma and its white space change.
// jsonc-parser's own `modify` reformats the neighbours, and breaks a one-line list.
import type { Node } from "jsonc-parser";
import { isList, isRecord } from "../../model/content/json.ts";
import { isCompound, type Layout, layoutAt, printJson, startsLine } from "./layout.ts";

export const endOf = ({ offset, length }: Node): number => offset + length;

export const spliceText = (text: string, from: number, to: number, put = ""): string =>
  text.slice(0, from) + put + text.slice(to);

const spaceAndComments = /(?:\s|\/\/[^\r\n]*|\/\*[^]*?\*\/)*/y;
const commentsOnTheLine = /(?:[ \t]*(?:\/\/[^\r\n]*|\/\*[^]*?\*\/))*/y;

function skipPattern(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return offset + (pattern.exec(text)?.[0].length ?? 0);
}

function commaAfter(text: string, entry: Node): number | undefined {
  const offset = skipPattern(spaceAndComments, text, endOf(entry));
  return text[offset] === "," ? offset : undefined;
}

const isOnOneLine = (text: string, node: Node): boolean =>
  !/[\r\n]/.test(text.slice(node.offset, endOf(node)));

/** In a list, `name` is left out. */
export function withEntry(text: string, holder: Node, index: number, value: unknown, name?: string): string {
  const entry = (layout: Layout): string =>
    (name === undefined ? "" : `${JSON.stringify(name)}: `) + printJson(value, layout);
  const entries = holder.children ?? [];
  const previous = entries[index - 1];
  const neighbour = previous ?? entries[0];
  if (!neighbour) {
    const isOneLine = name === undefined && !isCompound(value);
    const outer = layoutAt(text, holder.offset, isOneLine);
    const indent = outer.indent + outer.step;
    const closing = isOnOneLine(text, holder) ? outer.lineEnd + outer.indent : "";
    const inside = isOneLine ? entry(outer) : outer.lineEnd + indent + entry({ ...outer, indent }) + closing;
    return spliceText(text, holder.offset + 1, holder.offset + 1, inside);
  }
  const hasOwnLine = startsLine(text, neighbour.offset);
  const isFlat = isRecord(value) && !Object.values(value).some((part) => isList(part) || isRecord(part));
  const isLikeNeighbour = name === undefined && isFlat && isOnOneLine(text, neighbour);
  const layout = layoutAt(text, neighbour.offset, !hasOwnLine || isLikeNeighbour);
  const gap = hasOwnLine ? layout.lineEnd + layout.indent : text.includes('": ') ? " " : "";
  if (!previous) return spliceText(text, neighbour.offset, neighbour.offset, `${entry(layout)},${gap}`);
  const [end, comma] = [endOf(previous), commaAfter(text, previous)];
  if (!hasOwnLine) return spliceText(text, end, end, `,${gap}${entry(layout)}`);
  // A comment stays on the line of the entry that it follows.
  const at = skipPattern(commentsOnTheLine, text, comma === undefined ? end : comma + 1);
  const added = spliceText(text, at, at, gap + entry(layout) + (comma === undefined ? "" : ","));
  return comma === undefined ? spliceText(added, end, end, ",") : added;
}

export function withoutEntry(text: string, holder: Node, index: number): string {
  const entries = holder.children ?? [];
  const [previous, entry] = [entries[index - 1], entries[index]];
  if (!entry) return text;
  const ownComma = commaAfter(text, entry);
  const [before, after] = [
    text.slice(0, entry.offset),
    ownComma === undefined
      ? text.slice(endOf(entry))
      : text.slice(endOf(entry), ownComma) + text.slice(ownComma + 1),
  ];
  if (entries.length === 1 && before.trimEnd().length === holder.offset + 1 && /^\s*[\]}]/.test(after))
    return before.trimEnd() + after.trimStart();
  // The entry's line is removed too, unless more stands on it, which then moves up into the entry's place.
  const isLineEmptied = /^[ \t]*[\r\n]/.test(after);
  const isLastInLine = previous && ownComma === undefined && !startsLine(text, entry.offset);
  const rest = isLineEmptied
    ? before.replace(/(\r\n?|\n)?[ \t]*$/, "") + after
    : isLastInLine
      ? before.trimEnd() + after
      : before + after.replace(/^[ \t]*/, "");
  const comma = previous && ownComma === undefined ? commaAfter(text, previous) : undefined;
  return comma === undefined ? rest : spliceText(rest, comma, comma + 1);
}
