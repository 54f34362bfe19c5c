// The tests to and from the bytes of an .xlsx or .csv file.
import type { BlockDefinitions } from "../../../model/content/block-definition.ts";
import type { Files } from "../../edit/files.ts";
import { megabytes } from "../../problems/phrasing.ts";
import { columns, headingOf } from "../table/columns.ts";
import { unreadableTestFiles, type WrittenTest, writtenTests } from "../table/written-tests.ts";
import { readCsv, writeCsv } from "./csv.ts";
import { type SheetGrid, sheetLimits } from "./grid.ts";
import { stampHeading } from "./headings.ts";
import { stampOfTest } from "./stamps.ts";
import { readXlsx, writeXlsx } from "./xlsx.ts";

export type SheetFormat = "xlsx" | "csv";

export function refuseLargeFile(bytes: number): void {
  if (bytes > sheetLimits.fileBytes)
    throw new Error(
      `The file is larger than the limit of ${megabytes(sheetLimits.fileBytes)}. Copy the tests into a file of their own.`,
    );
}

/** A file's first bytes say what it is, whatever its name. Throws if it cannot be read. */
export async function readSheets(bytes: Uint8Array): Promise<SheetGrid[]> {
  refuseLargeFile(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "\xd0\xcf\x11\xe0")
    throw new Error(
      "The file is in Excel's old format, or has a password. Save it as .xlsx, with no password.",
    );
  return start === "PK\x03\x04" ? readXlsx(bytes) : [readCsv(bytes)];
}

/** All the tests. Throws if a broken file hides some. */
export function allWrittenTests(files: Files, definitions: BlockDefinitions): WrittenTest[] {
  const [broken] = unreadableTestFiles(files);
  if (broken)
    throw new Error(`${broken} has a mistake in its text, which hides its tests. Correct that first.`);
  return writtenTests(files, definitions);
}

const columnWidths = [12, 48, 26, 28, 28, 48, 12, 14, 26];

export async function writeSheet(
  tests: WrittenTest[],
  format: SheetFormat,
): Promise<Uint8Array<ArrayBuffer>> {
  const rows = [
    [...columns.map(headingOf), stampHeading],
    ...tests.map((test) => [
      ...columns.map((column) => {
        const fact = test.facts[column];
        return typeof fact === "number" ? fact : test.cells[column];
      }),
      stampOfTest(test),
    ]),
  ];
  return format === "csv" ? writeCsv(rows) : writeXlsx(rows, columnWidths, columns.indexOf("price"));
}
