import Papa from "papaparse";
import { squareGrid } from "./grid.ts";
import { readHtml } from "./html.ts";
import { type PastedBlock, plainRun, type Remarks, type Run } from "./pasted.ts";
import { asOneLine, tidyRuns, trimRuns } from "./runs.ts";
import { withRealSigns } from "./sign-fonts.ts";

export type Clipboard = Pick<DataTransfer, "getData" | "types">;

function parsePlainText(pasted: string, isForTable: boolean, remarks: Remarks): PastedBlock[] {
  const text = withRealSigns(
    pasted.replace(/\r\n?|\v/g, "\n").replace(/[\u00ad\u200b\ufeff]/g, ""),
    "",
    remarks,
  );
  const runsIn = (line: string): Run[] => tidyRuns([plainRun(line)], remarks);
  if (isForTable && text.trim().includes("\t")) {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter: "\t" });
    // A quotation mark that does not wrap a whole cell is part of its text.
    const rows = errors.length > 0 ? text.split("\n").map((line) => line.split("\t")) : data;
    return [
      {
        grid: squareGrid(rows.map((row) => row.map((cell) => asOneLine([{ runs: trimRuns(runsIn(cell)) }])))),
      },
    ];
  }
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.map((line) => ({ runs: lines.length > 1 ? trimRuns(runsIn(line)) : runsIn(line) }));
}

/** In a table, a text with tabs is a range of cells. Throws if the paste is too large. */
export function readClipboard(clipboard: Clipboard, isForTable: boolean, remarks: Remarks): PastedBlock[] {
  const [html, text] = [clipboard.getData("text/html"), clipboard.getData("text/plain")];
  if (html) return readHtml(html, remarks);
  if (!text && clipboard.types.includes("Files")) remarks.add("A file cannot go into a text.");
  return parsePlainText(text || clipboard.getData("text/uri-list"), isForTable, remarks);
}

/** Flattens a paste for a field or a cell that holds one line. */
export function intoOneLine(blocks: PastedBlock[], remarks: Remarks): Run[] {
  if (blocks.some((block) => "grid" in block))
    remarks.add("A table cannot stand here, so its cells were put one after the other.");
  else if (blocks.length > 1) remarks.add("Only one line can stand here, so the lines were joined.");
  return asOneLine(blocks);
}
