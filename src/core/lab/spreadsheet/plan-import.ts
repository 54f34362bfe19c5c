// Works out all that an import would do, before any of it is done.
import type { BlockDefinitions } from "../../../model/content/block-definition.ts";
import type { Files } from "../../edit/files.ts";
import { groupBy } from "../../helpers/group-by.ts";
import { formatNumber, quote } from "../../problems/phrasing.ts";
import { codeKey } from "../rows.ts";
import { cellRulesOf, looseForm } from "../table/read-cell.ts";
import { hasDecimalComma } from "../table/read-price.ts";
import { withRowsDeleted } from "../table/table-edits.ts";
import { mostRows, withRowsAdded, withSectorsAdded, withTestEdits } from "../table/write-tests.ts";
import type { WrittenTest } from "../table/written-tests.ts";
import { columnLetter } from "./grid.ts";
import { cellText } from "./headings.ts";
import type { ImportChoices, ImportPlan } from "./import-plan.ts";
import { matchRows } from "./match-rows.ts";
import { RowPlanner } from "./row-planner.ts";
import { allWrittenTests } from "./sheet-file.ts";
import { headingsIn, layoutFault, rowsOfSheet, type SheetLayout, type SheetRow } from "./sheet-rows.ts";

/** Reports each row that would end up with the code of another test, or with none and that one's name. */
function reportTwins(
  rows: SheetRow[],
  matches: Map<SheetRow, WrittenTest>,
  planner: RowPlanner,
): Set<SheetRow> {
  const keyOfRow = ({ cells }: SheetRow): string =>
    codeKey(cellText(cells.code)) ||
    `\n${codeKey(looseForm(`${cellText(cells.name)} ${cellText(cells.sector)}`))}`;
  const keepsItsCode = (row: SheetRow): boolean => {
    const [code, test] = [codeKey(cellText(row.cells.code)), matches.get(row)];
    return test !== undefined && ["", codeKey(test.cells.code)].includes(code);
  };
  const twins = new Set<SheetRow>();
  for (const alike of groupBy(rows, keyOfRow).values()) {
    const [first, ...others] = alike.toSorted((a, b) => Number(keepsItsCode(b)) - Number(keepsItsCode(a)));
    for (const row of others.filter((each) => !keepsItsCode(each))) {
      const column = cellText(row.cells.code) ? "code" : "name";
      if (!cellText(row.cells[column])) continue;
      twins.add(row);
      planner.fault(
        row,
        column,
        `Row ${first?.number} has ${quote(cellText(first?.cells[column]))} too. Give each test a code of its own.`,
      );
    }
  }
  return twins;
}

export function planImport(
  files: Files,
  layout: SheetLayout,
  definitions: BlockDefinitions,
  choices: ImportChoices = {},
): ImportPlan {
  const [tests, rows, rules] = [allWrittenTests(files, definitions), rowsOfSheet(layout), cellRulesOf(files)];
  const isCommaDecimal = rows.some(
    ({ cells: { price } }) => typeof price === "string" && hasDecimalComma(price, rules.currency),
  );
  const planner = new RowPlanner(layout, { ...rules, isCommaDecimal }, choices);
  const { plan } = planner;
  const fault =
    layoutFault(layout) ?? (rows.length === 0 ? "The sheet has no test under its headings." : undefined);
  if (fault) return { ...plan, faults: [fault] };
  const tooMany = `The catalogue can have at most ${formatNumber(mostRows)} tests without a page.`;
  if (rows.length > mostRows + tests.length) return { ...plan, faults: [tooMany] };

  const matches = matchRows(rows, tests);
  const twins = reportTwins(rows, matches, planner);
  for (const row of rows.filter((each) => !twins.has(each))) {
    const test = matches.get(row);
    if (row.overflows)
      plan.faults.push(
        `Row ${row.number} has more cells than there are headings. Put a text or a price that holds a comma or a semicolon in quotes.`,
      );
    else if (test) planner.change(row, test);
    else planner.add(row);
  }
  const matched = new Set(matches.values());
  const own = tests.filter(({ page }) => page === undefined);
  plan.missing = own.filter((test) => !matched.has(test));
  if (own.length + plan.added.length - (choices.deletesMissing ? plan.missing.length : 0) > mostRows)
    plan.faults.push(tooMany);
  const unread = headingsIn(layout).flatMap((heading, index) =>
    heading && !layout.columns[index] ? `Column ${columnLetter(index)} (${heading}) is not read.` : [],
  );
  return { ...plan, leftOut: [...unread, ...plan.leftOut] };
}

/** The files after a plan that has no faults. Throws if the catalogue would be too large. */
export function withImport(
  files: Files,
  plan: ImportPlan,
  definitions: BlockDefinitions,
  { deletesMissing }: ImportChoices = {},
): Files {
  const edited = withTestEdits(withSectorsAdded(files, plan.newSectors), plan.changed);
  return withRowsAdded(withRowsDeleted(edited, deletesMissing ? plan.missing : [], definitions), plan.added);
}
