// Which tests the table shows, and in which order.
import { type Column, columns } from "../../../core/lab/table/columns.ts";
import { looseForm } from "../../../core/lab/table/read-cell.ts";
import type { WrittenTest } from "../../../core/lab/table/written-tests.ts";
import { memoize } from "../../../core/helpers/memoize.ts";

export interface TableView {
  typed: string;
  sector: string;
  /** Only the tests that have nothing in this column. */
  lacking: string;
  sort?: { column: Column; isDescending: boolean };
}

const searchedText = memoize(({ cells, page = "" }: WrittenTest): string =>
  looseForm([...columns.map((column) => cells[column]), page].join(" ")),
);

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** Numbers come before words, and empty cells last in either direction. */
function compareTests(
  a: WrittenTest,
  b: WrittenTest,
  { column, isDescending }: Required<TableView>["sort"],
): number {
  const rank = ({ facts, cells }: WrittenTest): number =>
    typeof facts[column] === "number" ? 0 : cells[column] ? 1 : 2;
  const [x, y] = [a.cells[column], b.cells[column]];
  const order = rank(a) === 0 ? Number(x) - Number(y) : collator.compare(x, y);
  return rank(a) - rank(b) || (isDescending ? -order : order);
}

export function testsInView(
  tests: WrittenTest[],
  { typed, sector, lacking, sort }: TableView,
): WrittenTest[] {
  const words = looseForm(typed).split(" ").filter(Boolean);
  const empty = columns.find((column) => column === lacking);
  const found = tests.filter(
    (test) =>
      (!sector || test.cells.sector === sector) &&
      !(empty && test.cells[empty]) &&
      words.every((word) => searchedText(test).includes(word)),
  );
  return sort ? found.toSorted((a, b) => compareTests(a, b, sort)) : found;
}
