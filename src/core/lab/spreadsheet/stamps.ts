// An export marks each row with the test that it is and with what its cells held.
// So an import can tell a cell that was changed in the sheet from one that was changed on the site.
import { codeKey } from "../rows.ts";
import { type Column, columns, comparable, eachColumn } from "../table/columns.ts";
import type { WrittenTest } from "../table/written-tests.ts";

const digestLength = 6;

/** FNV-1a, in letters and digits. */
export function digestOfCell(text: string): string {
  let hash = 0x81_1c_9d_c5;
  for (const letter of comparable(text)) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01_00_01_93);
  return ((hash >>> 0) % 36 ** digestLength).toString(36).padStart(digestLength, "0");
}

export interface ExportStamp {
  identity: string;
  cells: Record<Column, string>;
}

/** The digests by which a test is known again, the most lasting first. */
export function identitiesOf({ file, label = "", page, cells }: WrittenTest): string[] {
  const place = page === undefined ? `${cells.name}\n${cells.sector}` : `${file}\n${label}\n${cells.name}`;
  return [...(cells.code ? [codeKey(cells.code)] : []), place].map(digestOfCell);
}

/** It starts with a letter, so that no spreadsheet takes it for a number. */
export const stampOfTest = (test: WrittenTest): string =>
  `v${identitiesOf(test)[0]}${columns.map((column) => digestOfCell(test.cells[column])).join("")}`;

export function parseExportStamp(text: string): ExportStamp | undefined {
  if (!/^v[a-z\d]+$/i.test(text) || text.length !== 1 + digestLength * (columns.length + 1)) return undefined;
  const digestAt = (index: number): string =>
    text.slice(1 + index * digestLength, 1 + (index + 1) * digestLength).toLowerCase();
  return { identity: digestAt(0), cells: eachColumn((column) => digestAt(columns.indexOf(column) + 1)) };
}
