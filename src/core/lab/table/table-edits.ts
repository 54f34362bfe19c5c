// What can be done in the editor's table of tests, as functions from files to files.
import type { BlockDefinitions } from "../../../model/content/block-definition.ts";
import { isRecord, valueAt } from "../../../model/content/json.ts";
import { withoutNoise } from "../../../model/lab/prices.ts";
import { anchorOfRow } from "../../../model/lab/tests.ts";
import { decodeAddress } from "../../../model/site/routes.ts";
import { type Files, isNamed, jsonIn } from "../../edit/files.ts";
import { withLinksChanged } from "../../edit/links.ts";
import { routesIn, withNewPage } from "../../edit/pages.ts";
import { withTranslationsFollowing } from "../../edit/translations.ts";
import { groupBy } from "../../helpers/group-by.ts";
import { quote } from "../../problems/phrasing.ts";
import { codeKey, rowIdFrom } from "../rows.ts";
import { type Column, comparable, type Facts, headingOf } from "./columns.ts";
import { cellRulesOf, factToWrite, readCell, saysTheSame } from "./read-cell.ts";
import { CellFault, hasDecimalComma } from "./read-price.ts";
import { type TestEdit, withoutRows, withRowsAdded, withTestEdits } from "./write-tests.ts";
import { type WrittenTest, writtenTests } from "./written-tests.ts";

/** What was typed or pasted into one line of the table. With no test, it is a new row. */
export interface TypedLine {
  test?: WrittenTest;
  cells: [Column, string][];
}

function refuseCodeTwice(files: Files, codes: unknown[], definitions: BlockDefinitions): void {
  const byCode = groupBy(writtenTests(files, definitions), ({ cells }) => codeKey(cells.code));
  for (const code of codes.filter((each) => typeof each === "string")) {
    const names = byCode.get(codeKey(code))?.map(({ cells }) => quote(cells.name)) ?? [];
    if (names.length > 1)
      throw new CellFault(`${names.join(" and ")} cannot both have the code ${quote(code)}.`);
  }
}

/** Takes all the cells or none. Throws a `CellFault` that names the first one that cannot be taken. */
export function withCells(files: Files, lines: TypedLine[], definitions: BlockDefinitions): Files {
  const siteRules = cellRulesOf(files);
  const isCommaDecimal = lines.some(({ cells }) =>
    cells.some(([column, text]) => column === "price" && hasDecimalComma(text, siteRules.currency)),
  );
  const rules = { ...siteRules, isCommaDecimal };
  const read = lines.map(({ test, cells }, index) => {
    const facts: Facts = {};
    const subject = test ? quote(test.cells.name) : lines.length > 1 ? `Line ${index + 1}` : "";
    for (const [column, text] of cells) {
      if (comparable(text) === comparable(test?.cells[column] ?? "")) continue;
      try {
        const fact = readCell(column, text, rules);
        if (!test) facts[column] = fact;
        else if (!saysTheSame(column, fact, test.cells[column], rules))
          facts[column] = factToWrite(test, column, fact, rules);
      } catch (error) {
        if (!(error instanceof CellFault)) throw error;
        throw new CellFault(`${[subject, headingOf(column)].filter(Boolean).join(", ")}: ${error.message}`);
      }
    }
    if (!test && Object.keys(facts).length > 0 && !(facts.name && facts.sector))
      throw new CellFault(`${subject || "This"} would be a new test, which needs a name and a sector.`);
    return { test, facts };
  });
  const changed = read.filter(({ facts }) => Object.keys(facts).length > 0);
  const edited = withRowsAdded(
    withTestEdits(
      files,
      changed.flatMap(({ test, facts }) => (test ? { test, facts } : [])),
    ),
    changed.flatMap(({ test, facts }) => (test ? [] : facts)),
  );
  refuseCodeTwice(
    edited,
    changed.map(({ facts }) => facts.code),
    definitions,
  );
  return edited;
}

export interface PriceChange {
  percent: number;
  /** Each new price is a multiple of this. */
  step: number;
  direction: "round" | "ceil" | "floor";
}

export const changedPrice = (amount: number, { percent, step, direction }: PriceChange): number =>
  withoutNoise(Math[direction](withoutNoise((amount * (100 + percent)) / 100 / step)) * step);

/** A price in words, or one that is a shared value, stays as it is. */
export const priceEdits = (tests: WrittenTest[], change: PriceChange): TestEdit[] =>
  tests.flatMap((test) => {
    const { price } = test.facts;
    return typeof price === "number" ? { test, facts: { price: changedPrice(price, change) } } : [];
  });

/** The translations that only these rows had go with them. */
export const withRowsDeleted = (files: Files, rows: WrittenTest[], definitions: BlockDefinitions): Files =>
  rows.length > 0 ? withTranslationsFollowing(files, withoutRows(files, rows), definitions) : files;

/** Moves a row's facts to a new page. Its translations and the links to it follow, and its code keeps it in a visitor's list. */
export function withRowAsPage(
  files: Files,
  row: WrittenTest,
  { route, description }: Record<"route" | "description", string>,
  definitions: BlockDefinitions,
): Files {
  const written = valueAt(jsonIn(files, row.file), ...row.path);
  const { name, otherNames, draft, ...test } = isRecord(written) ? written : {};
  const page = { title: String(name), description, otherNames, test, draft };
  const anchor = anchorOfRow(rowIdFrom(row.cells.code || `${row.cells.name} ${row.cells.sector}`));
  const moved = withNewPage(withoutRows(files, [row]), route, page);
  const linked = routesIn(moved)
    .filter((host) => isNamed(`${host}#`, moved))
    .reduce(
      (all, host) =>
        withLinksChanged(all, host, definitions, ({ hash }) =>
          decodeAddress(hash) === `#${anchor}` ? route : undefined,
        ),
      moved,
    );
  return withTranslationsFollowing(files, linked, definitions);
}
