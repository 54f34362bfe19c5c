// The cells of a pasted table, each under its own heading.
import type { Style } from "./look.ts";
import { type Grid, refuseIfTooLarge, type Remarks, type Run } from "./pasted.ts";

interface PastedRow {
  cells: { element: HTMLTableCellElement; style: Style; runs: Run[] }[];
  isHidden: boolean;
}

/** Fills short rows up, and drops rows that are empty and the empty columns at the end. */
export function squareGrid(rows: (Run[] | undefined)[][]): Grid {
  const widths = rows.map((row) => row.findLastIndex((cell) => cell?.length) + 1);
  const [filled, length] = [
    rows.filter((_, index) => widths[index]),
    widths.reduce((a, b) => Math.max(a, b), 0),
  ];
  refuseIfTooLarge(filled.length * length);
  return filled.map((row) => Array.from({ length }, (_, column) => row[column] ?? []));
}

/** No table here has merged cells, so one is repeated in each row and column that it covers. */
export function gridOf(rows: PastedRow[], hiddenColumns: boolean[], remarks: Remarks): Grid {
  const grid = rows.map((): (Run[] | undefined)[] => []);
  for (const [top, { cells }] of rows.entries()) {
    let left = 0;
    for (const { element, style, runs } of cells) {
      while (grid[top]?.[left]) left++;
      const covered = grid.slice(top, element.rowSpan ? top + element.rowSpan : undefined);
      refuseIfTooLarge(covered.length * element.colSpan);
      // Excel also spans cells where a long text only runs over into its empty neighbours.
      const isMerged = !style["mso-ignore"]?.includes("span") && covered.length * element.colSpan > 1;
      if (isMerged && runs.length > 0)
        remarks.add("A merged cell is repeated in each row and column that it covered.");
      for (const [down, row] of covered.entries())
        for (let across = 0; across < element.colSpan; across++)
          row[left + across] = isMerged || down + across === 0 ? runs : [];
    }
  }
  if (hiddenColumns.includes(true)) remarks.add("Hidden columns were left out.");
  return squareGrid(
    grid
      .filter((_, index) => !rows[index]?.isHidden)
      .map((row) => Array.from(row).filter((_, column) => !hiddenColumns[column])),
  );
}
