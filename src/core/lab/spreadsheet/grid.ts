import { formatNumber } from "../../problems/phrasing.ts";
import type { CellValue } from "../table/read-cell.ts";

/** A cell whose value cannot be trusted. It is a fault only in a column that is read. */
export interface BrokenCell {
  fault: string;
}

export type GridCell = CellValue | BrokenCell;

/** One sheet of a workbook, or a CSV file, which has no name. */
export interface SheetGrid {
  name: string;
  rows: GridCell[][];
}

/** Far above a catalogue. Past one of them a file is refused before it is parsed. */
export const sheetLimits = { fileBytes: 5_000_000, unpackedBytes: 30_000_000, rows: 10_000, columns: 200 };

export function refuseLargeSheet(rows: number, width: number, subject = "The sheet"): void {
  if (rows <= sheetLimits.rows && width <= sheetLimits.columns) return;
  throw new Error(
    `${subject} goes beyond the limit of ${formatNumber(sheetLimits.rows)} rows and ${sheetLimits.columns} columns. Copy the tests into a file of their own.`,
  );
}

/** A for 0, and AA for 26. */
export const columnLetter = (index: number): string =>
  (index < 26 ? "" : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export const spreadsheetError = (value: string): BrokenCell => ({
  fault: `The cell holds the error ${value}. Correct its formula.`,
});
