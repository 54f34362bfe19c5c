import { readFileSync, statSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import { changeFiles } from "../../build/change-files.ts";
import { folderSource } from "../../build/folder-source.ts";
import { editsBetween, type Files } from "../../core/edit/files.ts";
import { currencyHint } from "../../core/lab/prices.ts";
import type { SheetGrid } from "../../core/lab/spreadsheet/grid.ts";
import type { ImportChoices, ImportPlan } from "../../core/lab/spreadsheet/import-plan.ts";
import { planImport, withImport } from "../../core/lab/spreadsheet/plan-import.ts";
import { describePlan, summarizePlan } from "../../core/lab/spreadsheet/plan-text.ts";
import {
  allWrittenTests,
  readSheets,
  refuseLargeFile,
  writeSheet,
} from "../../core/lab/spreadsheet/sheet-file.ts";
import { layoutOfSheet, sheetsWithTests } from "../../core/lab/spreadsheet/sheet-rows.ts";
import { cellRulesOf } from "../../core/lab/table/read-cell.ts";
import { loadSite } from "../../core/load-site.ts";
import { formatCount, quote, quoteList } from "../../core/problems/phrasing.ts";
import { problemsText } from "../../core/problems/problem-text.ts";
import type { FileSource } from "../../core/read/file-source.ts";
import { isText, isTranslationFile } from "../../core/read/inventory.ts";
import { parseCall, UsageError } from "../command.ts";
import { setupFor, type SiteSetup } from "../site-setup.ts";

export const help = `Usage: labsite catalogue [--content DIR] --export FILE
       labsite catalogue [--content DIR] --import FILE [--sheet NAME] [--dry-run] [--add-sectors] [--delete-missing] [--overwrite]

Writes or reads every test, those of pages and tabs included, as .xlsx or .csv. An import first lists what it
will add, change and leave out, and at a terminal it asks. It changes everything or nothing.

  --content DIR     The content folder (default: content)
  --export FILE     Write the tests to this file
  --import FILE     Take the tests from this file. Rows are matched by their code
  --sheet NAME      Which sheet of a workbook to read, where several hold tests
  --dry-run         Only list what the import would do
  --add-sectors     Add the sectors that the site does not have yet
  --delete-missing  Delete the tests without a page that the sheet does not have
  --overwrite       Take the sheet's cell where the site's has also been changed since the export

Exit status: 0 once done, 1 if the sheet or the content has a fault, 2 for a wrong call.`;

const mostFaultsShown = 50;

const textFilesOf = (source: FileSource): Files =>
  new Map(
    source.list().flatMap(({ path, isLink }) => (isText(path) && !isLink ? [[path, source.read(path)]] : [])),
  );

function chooseSheet(sheets: SheetGrid[], name: string | undefined): SheetGrid {
  const candidates =
    name === undefined ? sheetsWithTests(sheets) : sheets.filter((sheet) => sheet.name === name);
  const [first, second] = candidates;
  const namesOf = (some: SheetGrid[]): string =>
    quoteList(
      some.map((sheet) => sheet.name),
      "and",
    );
  if (second)
    throw new Error(`The sheets ${namesOf(candidates)} may each hold the tests. Name one with --sheet.`);
  if (first) return first;
  throw new Error(name === undefined ? "The file is empty." : `The file has no sheet called ${quote(name)}.`);
}

function faultsText(
  { faults, newSectors, awaitsCurrency }: ImportPlan,
  { addsSectors }: ImportChoices,
): string {
  const more = faults.length - mostFaultsShown;
  return [
    ...faults.slice(0, mostFaultsShown),
    ...(more > 0 ? [`And ${formatCount(more, "more fault")}.`] : []),
    ...(newSectors.length > 0 && !addsSectors ? ["If a sector is meant to be new, add --add-sectors."] : []),
    ...(awaitsCurrency ? [currencyHint] : []),
  ].join("\n");
}

async function refuseFaultyContent(source: FileSource, files: Files, setup: SiteSetup): Promise<void> {
  const others = source.list().filter(({ path }) => !isText(path));
  // No import can spoil a translation, and checking them takes a quarter of the time.
  const sources = [...files].filter(([path]) => !isTranslationFile(path));
  const { problems } = await loadSite(
    {
      ...source,
      list: () => [...others, ...sources.map(([path, { length }]) => ({ path, bytes: length }))],
      read: (path) => files.get(path) ?? source.read(path),
    },
    setup,
  );
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0)
    throw new Error(`After this import the content would have errors.\n\n${problemsText(errors)}`);
}

async function isAgreed(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return true;
  const terminal = createInterface(process.stdin, process.stdout);
  const answer = await terminal.question("Import this? [y/N] ").finally(() => terminal.close());
  return /^y/i.test(answer.trim());
}

interface ImportCall extends ImportChoices {
  folder: string;
  file: string;
  sheetName?: string;
  isDryRun: boolean;
}

async function importSheet(call: ImportCall): Promise<void> {
  const size = statSync(call.file, { throwIfNoEntry: false });
  if (!size?.isFile()) throw new Error(`There is no file at ${call.file}.`);
  refuseLargeFile(size.size);
  const sheets = await readSheets(readFileSync(call.file));
  const [sheet, source, setup] = [
    chooseSheet(sheets, call.sheetName),
    folderSource(call.folder),
    await setupFor(call.folder),
  ];
  const files = textFilesOf(source);
  const plan = planImport(
    files,
    layoutOfSheet(sheet, cellRulesOf(files).currency.marks),
    setup.definitions,
    call,
  );
  if (plan.faults.length > 0) throw new Error(faultsText(plan, call));
  const imported = withImport(files, plan, setup.definitions, call);
  const edits = editsBetween(files, imported);
  if (edits.length > 0) await refuseFaultyContent(source, imported, setup);

  if (sheets.length > 1) console.error(`Only the sheet ${quote(sheet.name)} is read.`);
  for (const { heading, lines } of describePlan(plan, call))
    console.log([heading, ...lines.map((line) => `  ${line}`), ""].join("\n"));
  if (plan.clashes > 0) console.log("To take the sheet's word where both were changed, add --overwrite.");
  if (call.isDryRun || (edits.length > 0 && !(await isAgreed())))
    return console.log(`Nothing was written. It would be: ${summarizePlan(plan, call)}.`);
  changeFiles(
    call.folder,
    edits.map(({ path, was, now }) => ({ path, before: was, after: now })),
  );
  console.log(`Imported: ${summarizePlan(plan, call)}.`);
}

async function exportSheet(folder: string, file: string): Promise<void> {
  const format = (["xlsx", "csv"] as const).find((ending) => file.toLowerCase().endsWith(`.${ending}`));
  if (!format) throw new UsageError("--export takes a name that ends in .xlsx or .csv.");
  const tests = allWrittenTests(textFilesOf(folderSource(folder)), (await setupFor(folder)).definitions);
  writeFileSync(file, await writeSheet(tests, format));
  console.log(`Wrote ${formatCount(tests.length, "test")} to ${file}`);
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseCall(args, {
    content: { type: "string", default: "content" },
    export: { type: "string" },
    import: { type: "string" },
    sheet: { type: "string" },
    "dry-run": { type: "boolean" },
    "add-sectors": { type: "boolean" },
    "delete-missing": { type: "boolean" },
    overwrite: { type: "boolean" },
  });
  const { content: folder, export: target, import: file, ...options } = values;
  if (Boolean(target) === Boolean(file)) throw new UsageError("Use either --export or --import.");
  const [option] = Object.keys(options);
  if (target && option) throw new UsageError(`--${option} goes with --import.`);
  if (target) await exportSheet(folder, target);
  if (file)
    await importSheet({
      folder,
      file,
      sheetName: options.sheet,
      isDryRun: options["dry-run"] ?? false,
      addsSectors: options["add-sectors"],
      deletesMissing: options["delete-missing"],
      overwrites: options.overwrite,
    }).catch((error: unknown) => {
      throw new Error(`${error instanceof Error ? error.message : String(error)}\nNothing was imported.`);
    });
  return 0;
}
