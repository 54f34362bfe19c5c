// Writes a ProseMirror document as Markdown, in one regular spelling.
import type { BlockContent, PhrasingContent, TableCell } from "mdast";
import { gfmStrikethroughToMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmTableToMarkdown } from "mdast-util-gfm-table";
import { type Options, toMarkdown } from "mdast-util-to-markdown";
import type { Mark, Node } from "prosemirror-model";
import type { InputFlavour } from "./schemas.ts";

const style: Options = {
  bullet: "-",
  resourceLink: true,
  extensions: [gfmStrikethroughToMarkdown(), gfmTableToMarkdown({ tablePipeAlign: false })],
};

const textNodes = (value: string): PhrasingContent[] => (value ? [{ type: "text", value }] : []);

/** Takes the white space off both ends of some pieces, since Markdown's marks cannot stand beside it. */
function splitOffSpaces(
  pieces: PhrasingContent[],
): [before: string, inside: PhrasingContent[], after: string] {
  const inside = pieces.flatMap((piece) => (piece.type === "text" ? textNodes(piece.value) : piece));
  function shaved(index: number, edge: RegExp): string {
    const piece = inside.at(index);
    const space = piece?.type === "break" ? " " : piece?.type === "text" && edge.exec(piece.value)?.[0];
    if (!space) return "";
    inside.splice(index, 1, ...(piece?.type === "text" ? textNodes(piece.value.replace(edge, "")) : []));
    return index === 0 ? space + shaved(index, edge) : shaved(index, edge) + space;
  }
  return [shaved(0, /^\s+/), inside, shaved(-1, /\s+$/)];
}

function leafOf(node: Node): PhrasingContent {
  const { name } = node.type;
  if (name === "break") return { type: "break" };
  const value = name === "wrap" ? "\n" : node.textContent;
  return { type: name === "chip" && !value.startsWith("{") ? "html" : "text", value };
}

function wrapInMark(mark: Mark, nodes: Node[], open: Mark[]): PhrasingContent[] {
  const { name } = mark.type;
  if (name === "inlineCode") return [{ type: name, value: nodes.map((node) => node.textContent).join("") }];
  const [before, children, after] = splitOffSpaces(phrasingOf(nodes, [...open, mark]));
  const wrapped: PhrasingContent =
    name === "strong" || name === "emphasis" || name === "delete"
      ? { type: name, children }
      : { type: "link", url: mark.attrs.href, title: mark.attrs.title, children };
  return [...textNodes(before), ...(children.length > 0 ? [wrapped] : []), ...textNodes(after)];
}

/** Marks lie side by side in a document and nest in Markdown. The one that reaches furthest goes outside. */
function phrasingOf(nodes: readonly Node[], open: Mark[] = []): PhrasingContent[] {
  const pieces: PhrasingContent[] = [];
  for (let rest = [...nodes], [first] = rest; first; [first] = rest) {
    const reach = (mark: Mark): number =>
      [...rest, undefined].findIndex((node) => !node || !mark.isInSet(node.marks));
    const isCode = (mark: Mark): number => Number(mark.type.name === "inlineCode");
    const [mark] = first.marks
      .filter((each) => !each.isInSet(open))
      .toSorted((a, b) => isCode(a) - isCode(b) || reach(b) - reach(a));
    const run = rest.slice(0, mark ? reach(mark) : 1);
    for (const piece of mark ? wrapInMark(mark, run, open) : [leafOf(first)]) {
      const last = pieces.at(-1);
      if (last?.type === "text" && piece.type === "text") last.value += piece.value;
      else pieces.push(piece);
    }
    rest = rest.slice(run.length);
  }
  return pieces;
}

const phrasingOfLine = (node: Node): PhrasingContent[] => splitOffSpaces(phrasingOf(node.children))[1];

const cellsOf = (row: Node): TableCell[] =>
  row.children.map((cell) => ({ type: "tableCell", children: phrasingOfLine(cell) }));

/** Right under a paragraph, a list that does not start at 1 would read as more of that paragraph. */
const needsEmptyLines = (item: Node): boolean => item.children.some(({ attrs }) => (attrs.order ?? 1) !== 1);

/** An empty paragraph or item is only where the cursor waits. */
function blocksOf(node: Node): BlockContent[] {
  const { attrs, type } = node;
  const inner = (holder: Node): BlockContent[] => holder.children.flatMap(blocksOf);
  const unlessEmpty = (block: Extract<BlockContent, { children: unknown[] }>): BlockContent[] =>
    block.children.length > 0 ? [block] : [];
  switch (type.name) {
    case "kept":
      return [{ type: "html", value: attrs.typed }];
    case "heading":
      return unlessEmpty({ type: "heading", depth: attrs.depth, children: phrasingOfLine(node) });
    case "blockquote":
      return unlessEmpty({ type: "blockquote", children: inner(node) });
    case "bullets":
    case "numbers": {
      const children = node.children
        .map((item) => ({ type: "listItem" as const, spread: needsEmptyLines(item), children: inner(item) }))
        .filter((item) => item.children.length > 0);
      return unlessEmpty({
        type: "list",
        ordered: type.name === "numbers",
        start: attrs.order,
        spread: attrs.spread,
        children,
      });
    }
    case "table": {
      const children = node.children.map((row) => ({ type: "tableRow" as const, children: cellsOf(row) }));
      return [{ type: "table", align: node.firstChild?.children.map((cell) => cell.attrs.align), children }];
    }
    default:
      return node.isTextblock
        ? unlessEmpty({ type: "paragraph", children: phrasingOfLine(node) })
        : inner(node);
  }
}

/** Writes Markdown in which every character that could be misread is escaped. */
export function writeEscaped(document: Node, flavour: InputFlavour): string {
  if (flavour === "plain") return document.textContent.trim();
  return toMarkdown({ type: "root", children: blocksOf(document) }, style)
    .trimEnd()
    .replace(/\{\{[^{}]+\}\}/g, (constant) => constant.replaceAll("\\", ""));
}
