import { Fragment, Slice } from "prosemirror-model";
import { handlePaste as pasteCells, isInTable } from "prosemirror-tables";
import type { EditorView } from "prosemirror-view";
import { schemas } from "../rich/schemas.ts";
import { type Clipboard, intoOneLine, readClipboard } from "./clipboard.ts";
import { blockNodes, inlineNodes } from "./nodes.ts";
import type { Remarks } from "./pasted.ts";

/** What was copied here is clean, and says by itself how it fits in. Other programs use ProseMirror too. */
const isOwn = (html: string): boolean =>
  html.includes("data-pm-slice") && !/<(su[bp]|del|img)\b| (style|href)=| (row|col)span=/.test(html);

/** Puts a paste in place of the selection. Says whether it did, or has left that to ProseMirror. */
export function pasteIntoText(view: EditorView, clipboard: Clipboard, remarks: Remarks): boolean {
  const { state } = view;
  const isInCell = isInTable(state);
  const takesBlocks = state.schema === schemas.markdown && !isInCell;
  if (takesBlocks && isOwn(clipboard.getData("text/html"))) return false;
  const blocks = readClipboard(clipboard, isInCell, remarks);
  const [first] = blocks;
  if (!first) return true;
  if (isInCell && blocks.length === 1 && "grid" in first) {
    const table = new Slice(Fragment.from(blockNodes(blocks, remarks)), 0, 0);
    return pasteCells(view, new ClipboardEvent("paste"), table);
  }
  const content = Fragment.from(
    takesBlocks
      ? blockNodes(blocks, remarks)
      : inlineNodes(intoOneLine(blocks, remarks), state.schema, remarks),
  );
  // A paragraph at either end runs on with the words that are there.
  const [openStart, openEnd] = [content.firstChild, content.lastChild].map((node) =>
    Number(node?.type.name === "paragraph"),
  );
  view.dispatch(state.tr.replaceSelection(new Slice(content, openStart ?? 0, openEnd ?? 0)).scrollIntoView());
  return true;
}
