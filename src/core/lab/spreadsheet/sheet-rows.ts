// Takes the tests' rows out of a sheet as people keep one.
import { quote, quoteList } from "../../problems/phrasing.ts";
import { headingOf } from "../table/columns.ts";
import { looseForm } from "../table/read-cell.ts";
import { columnLetter, type GridCell, type SheetGrid } from "./grid.ts";
import { cellText, columnCalled, type ColumnMap, findHeadings, type SheetColumn } from "./headings.ts";
import { type ExportStamp, parseExportStamp } from "./stamps.ts";

/** Where a sheet's headings are, and what stands under each. */
export interface SheetLayout {
  sheet: SheetGrid;
  headingRow: number;
  columns: ColumnMap;
}

export interface SheetRow {
  /** As the spreadsheet counts. */
  number: number;
  cells: Partial<Record<SheetColumn, GridCell>>;
  stamp?: ExportStamp;
  /** Whether it has a cell beyond the last heading, as when a comma in a text has split it. */
  overflows: boolean;
}

export const headingsIn = ({ sheet, headingRow }: Omit<SheetLayout, "columns">): string[] =>
  (sheet.rows[headingRow] ?? []).map(cellText);

export function layoutOfSheet(
  sheet: SheetGrid,
  currencyMarks: string[],
  headingRow = findHeadings(sheet.rows).index,
): SheetLayout {
  const headings = headingsIn({ sheet, headingRow });
  return { sheet, headingRow, columns: headings.map((heading) => columnCalled(heading, currencyMarks)) };
}

/** The sheets that look like a list of tests, or with none all that have anything in them. */
export function sheetsWithTests(sheets: SheetGrid[]): SheetGrid[] {
  const known = sheets.filter(({ rows }) => findHeadings(rows).knownCount > 1);
  return known.length > 0 ? known : sheets.filter(({ rows }) => rows.length > 0);
}

/** A column as a person finds it in their sheet. */
export function describeColumn(layout: SheetLayout, column: SheetColumn): string {
  const index = layout.columns.indexOf(column);
  return index < 0
    ? `column ${headingOf(column)}`
    : `column ${columnLetter(index)} (${headingsIn(layout)[index] || headingOf(column)})`;
}

/** Why no test can be read from a sheet, if that is so. */
export function layoutFault(layout: SheetLayout): string | undefined {
  const { columns, headingRow } = layout;
  const headings = headingsIn(layout).filter(Boolean);
  if (headings.length === 0) return "The sheet is empty.";
  if (!columns.includes("code") && !columns.includes("name"))
    return `No column is headed "Code" or "Name". Row ${headingRow + 1} has ${quoteList(headings.slice(0, 12), "and")}.`;
  const second = columns.findIndex((column, index) => column && columns.indexOf(column) < index);
  const twice = columns[second];
  return (
    twice &&
    `Row ${headingRow + 1}: columns ${columnLetter(columns.indexOf(twice))} and ${columnLetter(second)} both hold ${quote(headingOf(twice))}. Rename one of the two.`
  );
}

const isFilled = (cell: GridCell = ""): boolean => typeof cell === "object" || cellText(cell) !== "";

/** The rows under the headings, but for empty ones and the headings repeated. */
export function rowsOfSheet(layout: SheetLayout): SheetRow[] {
  const { sheet, headingRow, columns } = layout;
  const headings = headingsIn(layout).map(looseForm);
  const read = columns.flatMap((column, index) => (column ? { column, index } : []));
  return sheet.rows.slice(headingRow + 1).flatMap((row, offset): SheetRow[] => {
    const filled = read.filter(({ column, index }) => column !== "stamp" && isFilled(row[index]));
    if (filled.every(({ index }) => looseForm(cellText(row[index])) === headings[index])) return [];
    const cells: SheetRow["cells"] = Object.fromEntries(
      read.map(({ column, index }) => [column, row[index] ?? ""]),
    );
    const overflows = !sheet.name && row.slice(headings.length).some(isFilled);
    return [
      { number: headingRow + offset + 2, cells, stamp: parseExportStamp(cellText(cells.stamp)), overflows },
    ];
  });
}
