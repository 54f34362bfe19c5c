import type { List, Nodes, Table } from "mdast";
import { formatCount, quote } from "../problems/phrasing.ts";
import type { Advice } from "../problems/problems.ts";

/** Something typed as plain text that Markdown reads as formatting, or the other way round. */
export interface Trap extends Advice {
  index: number;
  /** Whether it is an error. By default it is a warning. */
  isError?: boolean;
  /** The character to protect with a backslash, which JSON and Markdown files type differently. */
  escape?: string;
}

export const startOffsetOf = (node: Nodes): number => node.position?.start.offset ?? 0;
export const typedOf = (node: Nodes, source: string): string =>
  source.slice(startOffsetOf(node), node.position?.end.offset);

const signBeforeFigure = /^([>+-])\s*(?:[=\d]|[.,]\d|\{\{)/;
// A quotation opens as a sentence does, and not with an abbreviation or a small letter.
const signBeforeTerm = /^(>)\s*(?:[\p{Lu}\d]{2}|\p{Ll})/u;
// In a list of several, only a quantity that can be below zero may have meant its sign.
const signBeforeQuantity =
  /^([+-])\s*(?:[\d.,]+|\{\{[^{}]+\}\})\s*(?:[°º˚℃℉]|deg|(?:[CF]|[hk]?Pa|m?V|m?bar|dB)\b)/;

const useButtons = "Delete the marks, and format the text with the buttons.";

/** What was meant as formatting, and would be shown as typed. */
const failedFormatting: [RegExp, message: string, hint: string][] = [
  [
    /(?<!\\)\*\*/,
    "These stars would be shown as typed.",
    "For bold, put ** right against both ends of the words.",
  ],
  [
    /(?<!\\)\]\s?\((\/|#|https?:|www\.|media\/|mailto:|tel:)|\)\[(\/|https?:)|\]\s?\($/,
    "This looks like a link, but would be shown as typed.",
    "Write it as [words](/page), with no space between ] and ( or in the address.",
  ],
  [
    /^#{2,6}[^\s#]/m,
    "This looks like a heading, but would be shown as typed.",
    "Put a space after the last #.",
  ],
  [
    /\\n|\/n\/n/,
    "This looks like a line break, but would be shown as typed.",
    "Between paragraphs, type \\n\\n in a JSON file, and leave an empty line in a Markdown file.",
  ],
];

function lostSign(
  node: Nodes,
  source: string,
  becomes: string,
  pattern = signBeforeFigure,
): Trap | undefined {
  const sign = pattern.exec(typedOf(node, source))?.[1];
  if (!sign) return undefined;
  return {
    index: startOffsetOf(node),
    message: `A ${sign} at the start of a line makes ${becomes}, and the sign would be lost.`,
    hint: "Start with a word instead, or protect the sign with a backslash",
    formHint: "Start with a word instead.",
    escape: sign,
  };
}

function listTrap(list: List, source: string): Trap | undefined {
  const { children, ordered } = list;
  const start = list.start ?? 1;
  if (!ordered) {
    const pattern = children.length === 1 ? signBeforeFigure : signBeforeQuantity;
    return children.map((item) => lostSign(item, source, "a bullet", pattern)).find(Boolean);
  }
  if (start >= 100 || (start !== 1 && children.length === 1)) {
    const mark = /[.)]/.exec(typedOf(list, source))?.[0] ?? ".";
    return {
      index: startOffsetOf(list),
      message: `${quote(start + mark)} at the start of a line makes a list, numbered from ${start}.`,
      hint: "Write a colon after the number instead, or protect the mark after it with a backslash",
      formHint: "Write a colon after the number instead.",
      escape: mark,
    };
  }
  const numbers = children.map((item) => Number.parseInt(typedOf(item, source)));
  // Writing 1. before every item is a common habit, and is not reported.
  const odd = numbers.findIndex((number, index) => number !== start + index && number !== start);
  const item = children[odd];
  if (!item) return undefined;
  const message = `This item is typed as number ${numbers[odd]}, but would be shown as ${start + odd}.`;
  return {
    index: startOffsetOf(item),
    message,
    hint: "Number the items in order, or write a colon after each number.",
  };
}

function tableTrap({ children: [head, ...rows] }: Table): Trap | undefined {
  const width = head?.children.length ?? 0;
  const row = rows.find(({ children }) => children.length > width);
  if (!row) return undefined;
  return {
    index: startOffsetOf(row),
    message: `This row has ${row.children.length} cells and the table ${formatCount(width, "column")}, so the last would be lost.`,
    hint: "Give each row one cell for each column. If a | is meant as text, protect it with a backslash",
    formHint: "Give each row one cell for each column.",
    escape: "|",
  };
}

function textTrap(node: Nodes, source: string): Trap | undefined {
  for (const [pattern, message, hint] of failedFormatting) {
    const index = typedOf(node, source).search(pattern);
    if (index >= 0) return { index: startOffsetOf(node) + index, message, hint, formHint: useButtons };
  }
  return undefined;
}

export function trapIn(node: Nodes, source: string): Trap | undefined {
  const index = startOffsetOf(node);
  switch (node.type) {
    case "text":
      return textTrap(node, source);
    case "blockquote":
      return lostSign(node, source, "a quotation") ?? lostSign(node, source, "a quotation", signBeforeTerm);
    case "list":
      return listTrap(node, source);
    case "table":
      return tableTrap(node);
    case "emphasis":
    case "strong": {
      if (!/^[\p{L}\p{N}}]\*/u.test(source.charAt(index - 1) + source.charAt(index))) return undefined;
      const message = "Stars inside a figure or word format what is between them, and would be lost.";
      const hint = "Write × for times, or protect each star with a backslash";
      return { index, message, hint, formHint: "Write × for times, or format the whole word.", escape: "*" };
    }
    case "html": {
      if (node.value.startsWith("</")) return undefined;
      const message = `${quote(node.value)} looks like HTML, which is shown as typed and formats nothing.`;
      const hint =
        "Write **bold**, *italics* or [words](/page). If it is meant as text, protect the < with a backslash";
      return { index, message, hint, formHint: useButtons, escape: "<" };
    }
    case "definition": {
      if (source.toLowerCase().split(`[${node.identifier}]`, 3).length > 2) return undefined;
      const message = "A line that starts with [words]: defines a link, and would not be shown.";
      const hint = "Leave out the colon, or protect the [ with a backslash";
      return { index, message, hint, formHint: "Leave out the colon.", escape: "[" };
    }
    case "heading":
    case "link": {
      if (node.children.length > 0) return undefined;
      const hint =
        node.type === "link" ? "Write them between [ and ]." : "Write them after the #, or delete it.";
      const message = `This ${node.type} has no words.`;
      return { index, isError: true, message, hint, formHint: "Give it some, or delete it." };
    }
    case "image":
    case "imageReference": {
      const hint = "Use an image block, or the text block's own image field.";
      return { index, isError: true, message: "A picture cannot stand inside a text.", hint };
    }
    default:
      return undefined;
  }
}
