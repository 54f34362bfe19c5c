import { groupBy } from "../../helpers/group-by.ts";
import { codeKey } from "../rows.ts";
import { looseForm } from "../table/read-cell.ts";
import type { WrittenTest } from "../table/written-tests.ts";
import { cellText } from "./headings.ts";
import type { SheetRow } from "./sheet-rows.ts";
import { digestOfCell, identitiesOf } from "./stamps.ts";

/** Whether a spreadsheet has taken a code such as 007 or 1.10 for a number, and written it as that. */
export const isCodeAsNumber = (typed: string, code: string): boolean =>
  /^[\d.e]+$/i.test(code) && typed !== code && typed === String(Number(code));

/** Says which test each row is. A row that is none of them is left out of the result. */
export function matchRows(rows: SheetRow[], tests: WrittenTest[]): Map<SheetRow, WrittenTest> {
  const [matches, taken] = [new Map<SheetRow, WrittenTest>(), new Set<WrittenTest>()];
  /** Lets each row that is left take the first free test of its candidates. */
  function pass(candidatesOf: (row: SheetRow) => WrittenTest[] | undefined | false): void {
    for (const row of rows) {
      const test = !matches.has(row) && (candidatesOf(row) || []).find((each) => !taken.has(each));
      if (!test) continue;
      matches.set(row, test);
      taken.add(test);
    }
  }
  const coded = tests.filter(({ cells }) => cells.code);
  const byCode = groupBy(coded, ({ cells }) => codeKey(cells.code));
  const byNumber = groupBy(coded, ({ cells }) => cells.code.replace(/^0+(?=\d+$)/, ""));
  const byName = groupBy(tests, ({ cells }) => looseForm(cells.name));
  const byIdentity = groupBy(
    tests.flatMap((test) => identitiesOf(test).map((identity) => ({ identity, test }))),
    ({ identity }) => identity,
  );
  const codeOf = (row: SheetRow): string => cellText(row.cells.code);
  const exported = ({ stamp }: SheetRow): WrittenTest[] =>
    byIdentity.get(stamp?.identity ?? "")?.map(({ test }) => test) ?? [];
  const isUnchanged = ({ stamp, cells }: SheetRow, column: "code" | "name"): boolean =>
    stamp?.cells[column] === digestOfCell(cellText(cells[column]));

  // A row that was copied to make a new test has its original's mark, so the original goes first.
  pass(
    (row) =>
      isUnchanged(row, "code") &&
      isUnchanged(row, "name") &&
      exported(row).filter(({ cells }) => cells.name === cellText(row.cells.name)),
  );
  pass((row) => isUnchanged(row, "code") && exported(row));
  pass((row) => byCode.get(codeKey(codeOf(row))));
  pass((row) => exported(row).filter(({ cells }) => isCodeAsNumber(codeOf(row), cells.code)));
  // With a new code and a new name, it is another test that has taken the row's place, unless that is a page's.
  pass((row) => (isUnchanged(row, "name") || row.cells.code === undefined) && exported(row));
  pass((row) => exported(row).filter(({ page }) => page !== undefined));
  pass((row) => byNumber.get(codeOf(row)));
  pass((row) => {
    const sector = looseForm(cellText(row.cells.sector));
    const alike = (byName.get(looseForm(cellText(row.cells.name))) ?? []).filter(
      ({ cells }) => !(cells.code && codeOf(row)) && (!sector || looseForm(cells.sector) === sector),
    );
    return alike.length === 1 && alike;
  });
  return matches;
}
