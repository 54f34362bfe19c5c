// Works out all that an import would do, before any of it is done.
import type { BlockDefinitions } from "../../../model/content/block-definition.ts";
import type { Files } from "../../edit/files.ts";
import { groupBy } from "../../helpers/group-by.ts";
import { formatNumber, quote } from "../../problems/phrasing.ts";
import { codeKey } from "../rows.ts";
import { type Column, columns, comparable, type Facts, textOfFact } from "../table/columns.ts";
import {
  type CellRules,
  cellRulesOf,
  factToWrite,
  looseForm,
  readCell,
  saysTheSame,
  SharedValueLost,
  UnknownSector,
} from "../table/read-cell.ts";
import { CellFault, hasDecimalComma, needsCurrency } from "../table/read-price.ts";
import { withRowsDeleted } from "../table/table-edits.ts";
import {
  mostRows,
  type TestEdit,
  withRowsAdded,
  withSectorsAdded,
  withTestEdits,
} from "../table/write-tests.ts";
import type { WrittenTest } from "../table/written-tests.ts";
import { columnLetter } from "./grid.ts";
import { cellText } from "./headings.ts";
import { isCodeAsNumber, matchRows } from "./match-rows.ts";
import { allWrittenTests } from "./sheet-file.ts";
import {
  describeColumn,
  headingsIn,
  layoutFault,
  rowsOfSheet,
  type SheetLayout,
  type SheetRow,
} from "./sheet-rows.ts";
import { digestOfCell } from "./stamps.ts";

/** What an import does only when it is asked to. */
export interface ImportChoices {
  addsSectors?: boolean;
  /** Deletes the tests without a page that the sheet lacks. */
  deletesMissing?: boolean;
  /** Takes the sheet's cell where the site's was changed too, and adds a deleted test again. */
  overwrites?: boolean;
}

export interface ImportPlan {
  /** With any of these, nothing is imported. */
  faults: string[];
  added: Facts[];
  changed: TestEdit[];
  /** The tests without a page that the sheet lacks. */
  missing: WrittenTest[];
  /** The sectors that the sheet names and the site lacks. */
  newSectors: string[];
  /** Whether a price names a currency while the site has none. */
  awaitsCurrency?: boolean;
  leftOut: string[];
  /** How many of those `overwrites` would take. */
  clashes: number;
  unchanged: number;
}

class Planner {
  readonly plan: ImportPlan = {
    faults: [],
    added: [],
    changed: [],
    missing: [],
    newSectors: [],
    leftOut: [],
    clashes: 0,
    unchanged: 0,
  };
  readonly #layout: SheetLayout;
  readonly #rules: CellRules;
  readonly #choices: ImportChoices;

  constructor(layout: SheetLayout, rules: CellRules, choices: ImportChoices) {
    [this.#layout, this.#rules, this.#choices] = [layout, rules, choices];
  }

  #at = (row: SheetRow, column: Column): string =>
    `Row ${row.number}, ${describeColumn(this.#layout, column)}`;

  fault(row: SheetRow, column: Column, message: string): void {
    this.plan.faults.push(`${this.#at(row, column)}: ${message}`);
  }

  #leaveOut(row: SheetRow, column: Column, reason: string): void {
    this.plan.leftOut.push(`${this.#at(row, column)}: ${reason}`);
  }

  #askForCurrency(row: SheetRow, price: string): void {
    const message = `${quote(price)} has a currency, and the site has none yet. Choose the site's currency first.`;
    if (!this.plan.awaitsCurrency) this.fault(row, "price", message);
    this.plan.awaitsCurrency = true;
  }

  #read(row: SheetRow, column: Column): unknown {
    const cell = row.cells[column] ?? "";
    if (typeof cell === "object") throw new CellFault(cell.fault);
    try {
      const fact = readCell(column, cell, this.#rules);
      if (column === "price" && needsCurrency(fact, this.#rules.currency)) this.#askForCurrency(row, fact);
      return fact;
    } catch (error) {
      if (!(error instanceof UnknownSector)) throw error;
      const { newSectors } = this.plan;
      const known = newSectors.find((sector) => looseForm(sector) === looseForm(error.sector));
      // Each sector is reported once, however many rows name it.
      if (known) return known;
      newSectors.push(error.sector);
      if (!this.#choices.addsSectors) this.fault(row, column, error.message);
      return error.sector;
    }
  }

  /** Gathers what `read` finds for each column of the sheet, and notes each cell that it refuses. */
  #eachCell(row: SheetRow, read: (column: Column) => Facts | undefined): Facts {
    const facts: Facts = {};
    for (const column of columns.filter((each) => row.cells[each] !== undefined)) {
      try {
        Object.assign(facts, read(column));
      } catch (error) {
        if (error instanceof SharedValueLost) this.#leaveOut(row, column, error.message);
        else if (error instanceof CellFault) this.fault(row, column, error.message);
        else throw error;
      }
    }
    return facts;
  }

  #changeOf(row: SheetRow, test: WrittenTest, column: Column): Facts | undefined {
    const [text, present, exported] = [
      cellText(row.cells[column]),
      test.cells[column],
      row.stamp?.cells[column],
    ];
    const isSound = typeof row.cells[column] !== "object";
    if (
      isSound &&
      (comparable(text) === comparable(present) || (column === "code" && isCodeAsNumber(text, present)))
    )
      return undefined;
    const keepSite = (): undefined =>
      void this.#leaveOut(
        row,
        column,
        `The site has been changed to ${quote(present)} since the export, and that stays.`,
      );
    if (isSound && digestOfCell(text) === exported) return keepSite();
    const fact = this.#read(row, column);
    if (saysTheSame(column, fact, present, this.#rules)) return undefined;
    if (column === "code" && looseForm(text) === looseForm(present) && !exported) return undefined;
    if (digestOfCell(textOfFact(fact)) === exported) return keepSite();
    if (!text && !exported)
      return void this.#leaveOut(
        row,
        column,
        `The cell is empty, so ${quote(present)} stays. To remove it, write a dash.`,
      );
    if (exported && digestOfCell(present) !== exported && !this.#choices.overwrites) {
      this.plan.clashes++;
      return void this.#leaveOut(
        row,
        column,
        `The sheet says ${quote(text)}, but the site has been changed to ${quote(present)} since the export.`,
      );
    }
    const written = factToWrite(test, column, fact, this.#rules);
    return written === test.facts[column] ? undefined : { [column]: written };
  }

  change(row: SheetRow, test: WrittenTest): void {
    const facts = this.#eachCell(row, (column) => this.#changeOf(row, test, column));
    if (Object.keys(facts).length > 0) this.plan.changed.push({ test, facts });
    else this.plan.unchanged++;
  }

  add(row: SheetRow): void {
    const { cells, stamp, number } = row;
    const filled = columns.filter((column) => cellText(cells[column]));
    const [first = "name"] = filled;
    if (filled.length === 1 && Object.keys(cells).length > 2)
      return void this.plan.leftOut.push(
        `Row ${number}: ${quote(cellText(cells[first]))} stands alone, so it is taken for a heading or a note.`,
      );
    if (
      stamp?.cells[first] === digestOfCell(cellText(cells[first])) &&
      (first === "name" || first === "code") &&
      !this.#choices.overwrites
    ) {
      this.plan.clashes++;
      return this.#leaveOut(
        row,
        first,
        `${quote(cellText(cells[first]))} has been deleted or renamed on the site since the export.`,
      );
    }
    const faultsBefore = this.plan.faults.length;
    const facts = this.#eachCell(row, (column) => ({ [column]: this.#read(row, column) }));
    const lacking = (["name", "sector"] as const).find((column) => !facts[column]);
    if (lacking && this.plan.faults.length === faultsBefore)
      this.fault(row, lacking, `${quote(cellText(cells[first]))} is a new test, and needs a ${lacking}.`);
    this.plan.added.push(facts);
  }
}

/** Reports each row that would end up with the code of another test, or with none and that one's name. */
function reportTwins(rows: SheetRow[], matches: Map<SheetRow, WrittenTest>, planner: Planner): Set<SheetRow> {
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
  const planner = new Planner(layout, { ...rules, isCommaDecimal }, choices);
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
