// A range from a spreadsheet, laid over a table from one cell on. The table grows to hold it.
import { withValue } from "../../core/json-text/edits.ts";
import { formatCount } from "../../core/problems/phrasing.ts";
import { type Files, rewriteFile } from "../../core/edit/files.ts";
import type { Place } from "../../model/content/place.ts";
import { schemas } from "../rich/schemas.ts";
import { usualSpelling } from "../rich/spelling.ts";
import { inlineNodes } from "./nodes.ts";
import type { Grid, Remarks, Run } from "./pasted.ts";
import { listAt } from "../../model/content/json.ts";

type List = Place & { value: unknown };

export interface TableCell {
  headings: List;
  rows: List;
  /** 0 for the headings, and 1 for the first row. */
  top: number;
  left: number;
}

export function withRange(
  files: Files,
  { headings, rows, top, left }: TableCell,
  grid: Grid,
  remarks: Remarks,
): Files {
  const lines = [headings.value, ...listAt(rows.value)].map((line) => listAt(line));
  const rangeWidth = grid[0]?.length ?? 0;
  const [height, width] = [
    Math.max(lines.length, top + grid.length),
    Math.max(lines[0]?.length ?? 0, left + rangeWidth),
  ];
  function write(runs: Run[], row: number): string {
    const schema = row === 0 ? schemas.plain : schemas.phrase;
    return usualSpelling(schema.node("doc", null, inlineNodes(runs, schema, remarks)));
  }
  function withLine(text: string, row: number): string {
    const [line = [], pasted = []] = [lines[row], grid[row - top]];
    if (pasted.length === 0 && line.length >= width) return text;
    const cells = Array.from({ length: Math.max(width, line.length) }, (_, column) => {
      const runs = pasted[column - left];
      return runs ? write(runs, row) : (line[column] ?? "");
    });
    return withValue(text, row === 0 ? headings.path : [...rows.path, row - 1], cells);
  }
  remarks.add(
    `The paste has filled ${formatCount(grid.length, "row")} of ${formatCount(rangeWidth, "cell")}.`,
  );
  return rewriteFile(files, rows.file, (text) => [...Array(height).keys()].reduce(withLine, text));
}
