import Papa from "papaparse";
import { quote } from "../../problems/phrasing.ts";
import { decode, hasForeignBytes } from "../../read/decode.ts";
import { type GridCell, refuseLargeSheet, type SheetGrid, sheetLimits, spreadsheetError } from "./grid.ts";
import { findHeadings } from "./headings.ts";

/** What a spreadsheet would run. The apostrophes count too, so that exactly one can be taken off again. */
const formulaStart = /^'*[=+\-@\t\r]/;

function readCsvCell(text: string): GridCell {
  if (/^#(N\/A|[A-Z/0]+[!?])$/.test(text)) return spreadsheetError(text);
  if (/^#{4,}$/.test(text))
    return { fault: "The cell holds only # signs. Widen its column, and save again." };
  // Some programs write ="007" to keep the zeros.
  if (/^="[^"]*"$/.test(text)) return text.slice(2, -1);
  if (text.startsWith("="))
    return { fault: `${quote(text)} is a formula and not its result. Save the sheet as .xlsx.` };
  return text.startsWith("'") && formulaStart.test(text) ? text.slice(1) : text;
}

export function readCsv(bytes: Uint8Array): SheetGrid {
  const text = decode(bytes).replace(/\r\n?/g, "\n");
  if (hasForeignBytes(bytes) || text.includes("\0")) {
    const line = text.slice(0, text.search(/[\ufffd\0]/)).split("\n").length;
    throw new Error(`The file is not in UTF-8, as line ${line} shows. Save it as .xlsx, or as “CSV UTF-8”.`);
  }
  const parse = (delimiter: string, preview: number): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });
  // A title above the headings misleads the library's own guess, so the headings decide.
  const fitOf = (delimiter: string): number => findHeadings(parse(delimiter, 50).data).fit;
  const [delimiter = ","] = [",", ";", "\t", "|"].toSorted((a, b) => fitOf(b) - fitOf(a));
  const { data, errors } = parse(delimiter, sheetLimits.rows * 2);
  const rows = data.slice(0, data.findLastIndex((row) => row.some(Boolean)) + 1);
  refuseLargeSheet(
    data.length < sheetLimits.rows * 2 ? rows.length : Infinity,
    Math.max(0, ...rows.map((row) => row.findLastIndex(Boolean) + 1)),
  );
  const [error] = errors;
  if (error)
    throw new Error(
      `Row ${(error.row ?? 0) + 1} has a quotation mark that is not closed properly. Correct it, or save the sheet as .xlsx.`,
    );
  return { name: "", rows: rows.map((row) => row.map(readCsvCell)) };
}

/** With the byte-order mark by which Excel knows UTF-8. */
export const writeCsv = (rows: (string | number)[][]): Uint8Array<ArrayBuffer> =>
  new TextEncoder().encode(`\ufeff${Papa.unparse(rows, { escapeFormulae: formulaStart })}\r\n`);
