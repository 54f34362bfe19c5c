// What each row of a sheet adds, changes or leaves out.
import { quote } from "../../problems/phrasing.ts";
import { type Column, columns, comparable, type Facts, textOfFact } from "../table/columns.ts";
import {
  type CellRules,
  factToWrite,
  looseForm,
  readCell,
  saysTheSame,
  SharedValueLost,
  UnknownSector,
} from "../table/read-cell.ts";
import { CellFault, needsCurrency } from "../table/read-price.ts";
import type { WrittenTest } from "../table/written-tests.ts";
import { cellText } from "./headings.ts";
import type { ImportChoices, ImportPlan } from "./import-plan.ts";
import { isCodeAsNumber } from "./match-rows.ts";
import { describeColumn, type SheetLayout, type SheetRow } from "./sheet-rows.ts";
import { digestOfCell } from "./stamps.ts";

export class RowPlanner {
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
