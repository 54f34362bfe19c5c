// Converts a paste to ProseMirror nodes.
import type { Node, Schema } from "prosemirror-model";
import { schemas } from "../rich/schemas.ts";
import { type PastedBlock, bullet, type Grid, type PastedLine, type Remarks, type Run } from "./pasted.ts";
import { asOneLine, withMarker, withoutFormatting } from "./runs.ts";

export function inlineNodes(runs: Run[], schema: Schema, remarks: Remarks): Node[] {
  return (schema === schemas.plain ? withoutFormatting(runs, remarks) : runs).flatMap(
    ({ text, marks, link, isChip }) => {
      const own = Object.entries(marks).flatMap(([name, isOn]) => (isOn ? schema.mark(name) : []));
      if (link) own.push(schema.mark("link", { href: link }));
      if (isChip) return schema.node("chip", { typed: text }, [], own);
      return text
        .split(/(\n)/)
        .filter(Boolean)
        .map((part) => (part === "\n" ? schema.node("break") : schema.text(part, own)));
    },
  );
}

const { markdown } = schemas;

/** A heading is bold by itself. */
const withoutBold = (runs: Run[]): Run[] =>
  runs.map((run) => ({ ...run, marks: { ...run.marks, strong: false } }));

function tableNode(grid: Grid, remarks: Remarks): Node {
  const cellNode = (runs: Run[], isHeading: boolean): Node =>
    markdown.node(
      isHeading ? "table_header" : "table_cell",
      null,
      inlineNodes(isHeading ? withoutBold(runs) : runs, markdown, remarks),
    );
  const rows = grid.map((row, index) =>
    markdown.node(
      "table_row",
      null,
      row.map((runs) => cellNode(runs, index === 0)),
    ),
  );
  return markdown.node("table", null, rows);
}

function lineNode(line: PastedLine, runs: Run[], remarks: Remarks): Node {
  if (!line.heading) return markdown.node("paragraph", null, inlineNodes(runs, markdown, remarks));
  const words = withoutBold(asOneLine([{ runs }]));
  return markdown.node(
    "heading",
    { depth: Math.min(line.heading + 1, 6) },
    inlineNodes(words, markdown, remarks),
  );
}

const itemOf = (block?: PastedBlock): PastedLine["item"] =>
  block && "runs" in block && !block.heading ? block.item : undefined;

/** Takes one item off the front, with its further paragraphs and the items below it. */
function takeItem(first: PastedLine, rest: PastedBlock[], remarks: Remarks): Node {
  const depth = first.item?.depth ?? 0;
  const end = [...rest, undefined].findIndex((block) => {
    const item = itemOf(block);
    return !item || item.depth < depth || (item.depth === depth && item.marker !== undefined);
  });
  const inner = blockNodes(rest.splice(0, end), remarks);
  return markdown.node("listItem", null, [lineNode(first, first.runs, remarks), ...inner]);
}

/** Takes items off the front for as long as their bullets or numbers go on. */
function takeList(first: PastedLine, rest: PastedBlock[], remarks: Remarks): Node {
  const { marker, depth } = first.item ?? {};
  const items = [takeItem(first, rest, remarks)];
  for (let [next] = rest; next && "runs" in next; [next] = rest) {
    const expected = typeof marker === "number" ? marker + items.length : bullet;
    if (itemOf(next)?.marker !== expected || next.item?.depth !== depth) break;
    rest.shift();
    items.push(takeItem(next, rest, remarks));
  }
  return markdown.node(marker === bullet ? "bullets" : "numbers", { order: marker }, items);
}

export function blockNodes(blocks: PastedBlock[], remarks: Remarks): Node[] {
  const [rest, nodes]: [PastedBlock[], Node[]] = [[...blocks], []];
  for (let block = rest.shift(); block; block = rest.shift()) {
    if ("grid" in block) {
      nodes.push(tableNode(block.grid, remarks));
      continue;
    }
    const marker = itemOf(block)?.marker;
    // A list here has numbers or bullets. Any other marker, such as "b)", stays as text.
    const isListed = typeof marker === "number" || marker === bullet;
    const node = isListed ? takeList(block, rest, remarks) : lineNode(block, withMarker(block), remarks);
    nodes.push(block.isQuoted && !block.item ? markdown.node("blockquote", null, node) : node);
  }
  return nodes;
}
