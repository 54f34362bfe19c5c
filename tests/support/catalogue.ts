// A small site with tests of every sort, and an import into it as one function.
import { planImport, withImport } from "../../src/core/lab/spreadsheet/plan-import.ts";
import { readSheets } from "../../src/core/lab/spreadsheet/sheet-file.ts";
import { layoutOfSheet, sheetsWithTests } from "../../src/core/lab/spreadsheet/sheet-rows.ts";
import { cellRulesOf } from "../../src/core/lab/table/read-cell.ts";
import { smallSite, smallText } from "../core/small-site.ts";
import { type Overrides, pageWith } from "./content.ts";
import { definitions } from "./editing.ts";

export const words = [{ type: "text", markdown: "Words." }];

export const testing = {
  id: "testing",
  standard: "ISO/IEC 17025:2017",
  body: "ABC",
  number: "T 1",
  until: "2099-06-30",
};

export const siteWith = (fields: object = {}) => ({
  ...JSON.parse(smallText("site.json")),
  sectors: ["Water", "Food"],
  prices: { currency: "MUR", note: "excl. VAT" },
  accreditations: [testing],
  ...fields,
});

export const rowsFile = (...rows: object[]) =>
  `{\n  "tests": [\n${rows.map((row) => `    ${JSON.stringify(row)}`).join(",\n")}\n  ]\n}\n`;

export const nitrite = { code: "W-001", name: "Nitrite", sector: "Water", price: 1250, accredited: false };
export const lead = {
  code: "007",
  name: "Lead",
  sector: "Water",
  turnaround: "{{lab.days}} or less",
  price: "on request",
  accredited: "testing",
};

/** The catalogue is on /home, and the Water sector's tabs are on /water. */
export const labSite = (overrides: Overrides = {}) =>
  smallSite({
    "site.json": siteWith(),
    "constants.json": { ...JSON.parse(smallText("constants.json")), lab: { days: "5 days" } },
    "catalogue.json": rowsFile(nitrite, lead),
    "pages/home.json": pageWith([{ type: "catalogue" }, { type: "text", markdown: "[Water](/water)" }]),
    "pages/water.json": pageWith([{ type: "tabs", sector: "Water" }]),
    "pages/pool.json": pageWith(
      [
        {
          type: "tabs",
          tabs: [
            { label: "pH", test: { sample: "A bottle" }, blocks: words },
            { label: "Chlorine", test: { code: "P-2", price: "Rs 900" }, blocks: words },
          ],
        },
      ],
      {
        title: "Pool",
        test: { sector: "Water", standards: ["ISO 1", "APHA 4500, 23rd ed."], sample: "=A bottle" },
      },
    ),
    ...overrides,
  });

export async function imported(files, sheet: string | Uint8Array, choices = {}) {
  const [grid] = sheetsWithTests(await readSheets(Buffer.from(sheet)));
  const plan = planImport(
    files,
    layoutOfSheet(grid, cellRulesOf(files).currency.marks),
    definitions,
    choices,
  );
  return { ...plan, files: plan.faults.length > 0 ? files : withImport(files, plan, definitions, choices) };
}
