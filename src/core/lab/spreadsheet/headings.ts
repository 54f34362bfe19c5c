// Finds the row of headings, and which column holds which fact.
import { type Column, columns } from "../table/columns.ts";
import { looseForm, tidyCell } from "../table/read-cell.ts";
import type { GridCell } from "./grid.ts";

export type SheetColumn = Column | "stamp";

/** What each column of a sheet holds, from left to right. One that is not read has a gap. */
export type ColumnMap = (SheetColumn | undefined)[];

export const stampHeading = "Export mark (do not edit)";

const known = new Map<string, SheetColumn>([
  ...columns.map((column) => [column, column] as const),
  ["test code", "code"],
  ["test name", "name"],
  ["standard", "standards"],
  ["turnaround time", "turnaround"],
  ["accreditation", "accredited"],
  [looseForm(stampHeading), "stamp"],
]);

/** How far down a sheet its headings are looked for. */
const mostTitleRows = 30;

export const cellText = (cell: GridCell = ""): string => (typeof cell === "object" ? "" : tidyCell(cell));

/** "Price (Rs)" is the price only if that is the site's own currency, which `marks` names. */
export function columnCalled(heading: string, marks: string[] = []): SheetColumn | undefined {
  const words = looseForm(heading)
    .replaceAll("_", " ")
    .replace(/\s*[:*]$/, "");
  const [, unit = ""] = /^price\W+(?:in )?(.+?)\)?$/.exec(words) ?? [];
  return known.get(words) ?? (marks.includes(unit) ? "price" : undefined);
}

/** What people often call a column. That is a guess, so only a person who sees it may take it up. */
const likely: Record<Column, RegExp> = {
  code: /^(our |test |item )?(ref|reference|code)\.?( (no\.?|number))?$/,
  name: /^(tests?|analys[ie]s|parameters?)$/,
  sector: /^(category|department|section)$/,
  standards: /^(test )?methods?$/,
  turnaround: /^(tat|lead time)$/,
  sample: /^(specimen|sample (needed|required))$/,
  price: /^(fee|tariff|(unit )?price)\b/,
  accredited: /^(accredited|iso\b.*)\?$/,
};

/** Fills the gaps with the first likely column for each fact that has none. Until there is a currency, any price's will do. */
export function withLikelyColumns(found: ColumnMap, headings: string[], marks: string[]): ColumnMap {
  const isLikely = (column: Column, words: string): boolean =>
    likely[column].test(words) &&
    (column !== "price" ||
      marks.length === 0 ||
      columnCalled(words.replace(likely.price, "price"), marks) === column);
  return columns.reduce((map, column) => {
    const index = headings.findIndex((heading, at) => !map[at] && isLikely(column, looseForm(heading)));
    return map.includes(column) || index < 0 ? map : map.with(index, column);
  }, found);
}

/** The row with the most known headings, or else the first of the fullest. `fit` says how well it serves. */
export function findHeadings(rows: GridCell[][]): { index: number; knownCount: number; fit: number } {
  const candidates = rows.slice(0, mostTitleRows).map((row, index) => {
    const words = row.filter((cell) => typeof cell === "string" && cell.trim()).map(cellText);
    const knownCount = new Set(words.flatMap((each) => columnCalled(each) ?? [])).size;
    return { index, knownCount, fit: knownCount * 1000 + Math.min(words.length, 999) };
  });
  return candidates.toSorted((a, b) => b.fit - a.fit)[0] ?? { index: 0, knownCount: 0, fit: 0 };
}
