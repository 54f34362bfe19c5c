import Papa from "papaparse";
import { readClipboard } from "../../paste/clipboard.ts";
import { textOfRuns } from "../../paste/pasted.ts";

/** The cells of a copied range, or undefined for a single text. Empty rows stay, since they keep the others in line. */
export function rangeIn(clipboard: DataTransfer): string[][] | undefined {
  const text = clipboard.getData("text/plain").replace(/\r\n?/g, "\n").replace(/\n$/, "");
  if (!/[\t\n]/.test(text)) return undefined;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: "\t", newline: "\n" });
  // A quotation mark that does not wrap a whole cell is part of its text.
  const rows = errors.length > 0 ? text.split("\n").map((line) => line.split("\t")) : data;
  // The bare text has 106 for 10⁶, so such a range is read with its formatting.
  if (!/<su[bp]\b|vertical-align:\s*su/i.test(clipboard.getData("text/html"))) return rows;
  const [grid = []] = readClipboard(clipboard, true, new Set()).flatMap((block) =>
    "grid" in block ? [block.grid] : [],
  );
  if (grid.length !== rows.length)
    throw new Error(
      "This has raised or lowered figures, which cannot be told apart here. Import the file instead.",
    );
  return rows.map((row, down) => row.map((_, across) => textOfRuns(grid[down]?.[across] ?? [])));
}
