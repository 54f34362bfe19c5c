import { strToU8, unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import writeExcelFile, { type Cell } from "write-excel-file/universal";
import { withoutNoise } from "../../../model/lab/prices.ts";
import { megabytes } from "../../problems/phrasing.ts";
import { decode } from "../../read/decode.ts";
import { type GridCell, type SheetGrid, sheetLimits } from "./grid.ts";
import { currencyIn, type SheetDetails, withLevelsWritten, workbookDetails } from "./workbook-details.ts";

const damaged = "The file is damaged, or is no Excel workbook. Open it, and save it again as .xlsx.";

/** The workbook's XML parts by their names. */
function unpack(bytes: Uint8Array): Map<string, string> {
  let [size, parts]: [number, Record<string, Uint8Array>] = [0, {}];
  try {
    parts = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        /\.(xml|rels)$/.test(name) && (size += originalSize) <= sheetLimits.unpackedBytes,
    });
  } catch {
    throw new Error(damaged);
  }
  if (size > sheetLimits.unpackedBytes)
    throw new Error(
      `The workbook unpacks to more than the limit of ${megabytes(sheetLimits.unpackedBytes)}. Copy the tests into a file of their own.`,
    );
  if (!parts["xl/workbook.xml"]) throw new Error(damaged);
  return new Map(Object.entries(parts).map(([name, part]) => [name, withLevelsWritten(decode(part))]));
}

function toGridCell(value: unknown): GridCell {
  if (value instanceof Date)
    return { fault: "The spreadsheet has made a date of this. Format the cell as text, and type it again." };
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return typeof value === "number" ? value : String(value ?? "");
}

/** A number as its format shows it, as long as that hides no digit. */
function asFormatted(number: number, format: string): GridCell {
  const currency = currencyIn(format);
  if (currency) return `${currency} ${withoutNoise(number)}`;
  if (format.endsWith("%")) return `${withoutNoise(number * 100)} %`;
  const [whole = "", decimals = ""] = format.split(".");
  const shown = number.toFixed(decimals.length).padStart(whole.length, "0");
  // A text such as 1.250 could be taken for thousands.
  return Number(shown) === number && decimals.length !== 3 ? shown : number;
}

function applyDetails(rows: GridCell[][], { merged, broken, formatted }: SheetDetails): GridCell[][] {
  const put = (row: number, column: number, cell: GridCell): void => void ((rows[row] ??= [])[column] = cell);
  for (const [[row, column], cell] of broken) put(row, column, cell);
  for (const [[row, column], format] of formatted) {
    const cell = rows[row]?.[column];
    if (typeof cell === "number") put(row, column, asFormatted(cell, format));
  }
  // A cell that is merged downwards holds for each of its rows.
  for (const [[top, column], [bottom]] of merged)
    for (let row = top + 1; row <= Math.min(bottom, rows.length - 1); row++)
      put(row, column, rows[top]?.[column] ?? "");
  return Array.from(rows, (row = []) => Array.from(row, (cell = "") => cell));
}

/** The sheets that are not hidden, with each formula's stored result. */
export async function readXlsx(bytes: Uint8Array): Promise<SheetGrid[]> {
  const parts = unpack(bytes);
  const details = workbookDetails(parts);
  const packed = zipSync(Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(xml)])), {
    level: 0,
  });
  const sheets = await readExcelFile(new Blob([packed])).catch(() => Promise.reject(new Error(damaged)));
  return sheets.flatMap(({ sheet: name, data }) => {
    const [own, rows] = [details.get(name), data.map((row) => row.map(toGridCell))];
    return own?.isHidden ? [] : { name, rows: own ? applyDetails(rows, own) : rows };
  });
}

/** Every cell but a price is formatted as text, so that Excel makes no number, date or formula of what is typed there. */
export async function writeXlsx(
  rows: (string | number)[][],
  widths: number[],
  priceColumn: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const cells = rows.map((row, index) =>
    row.map((value, column): Cell => {
      if (index === 0) return { value, fontWeight: "bold" };
      return column === priceColumn ? { value, align: "right" } : { value, type: String, format: "@" };
    }),
  );
  const options = { sheet: "Tests", stickyRowsCount: 1, columns: widths.map((width) => ({ width })) };
  return new Uint8Array(await (await writeExcelFile(cells, options).toBlob()).arrayBuffer());
}
