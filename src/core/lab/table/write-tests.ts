// Writes many facts at once. A file is parsed once, and one changed fact changes one line.
import { findNodeAtLocation, type Node } from "jsonc-parser";
import { listAt } from "../../../model/content/json.ts";
import { type Files, jsonIn, rewriteFile } from "../../edit/files.ts";
import { groupBy } from "../../helpers/group-by.ts";
import { namesIn, nodeIn, verbatim, withItem, withValue } from "../../json-text/edits.ts";
import { endOf, spliceText } from "../../json-text/entries.ts";
import { layoutAt, printJson, Verbatim } from "../../json-text/layout.ts";
import { limits } from "../../limits.ts";
import { formatNumber, megabytes } from "../../problems/phrasing.ts";
import { cataloguePath } from "../../read/inventory.ts";
import { fileSchemas } from "../../schema/schemas.ts";
import { columns, type Facts } from "./columns.ts";
import type { WrittenTest } from "./written-tests.ts";

export interface TestEdit {
  test: WrittenTest;
  facts: Facts;
}

export const mostRows = fileSchemas.catalogue.properties.tests.maxItems;

const factOrder = Object.keys(fileSchemas.catalogue.properties.tests.items.properties);

/** A new line goes above the last one, which would otherwise change too, by its comma. */
function withFact(group: string, name: string, fact: unknown): string {
  const names = namesIn(nodeIn(group, []));
  const earlier = factOrder.slice(0, factOrder.indexOf(name));
  const above = /[\r\n]/.test(group) ? earlier.filter((each) => each !== names.at(-1)) : earlier;
  return withValue(group, [name], fact, [...above, name]);
}

function withEditsInText(text: string, edits: TestEdit[]): string {
  const root = nodeIn(text, []);
  const placed = edits.map((edit) => ({ ...edit, node: root && findNodeAtLocation(root, edit.test.path) }));
  const hasFacts = (node?: Node): node is Node => namesIn(node).length > 0;
  const filled = placed
    .flatMap(({ node, facts }) => (hasFacts(node) ? { node, facts } : []))
    .toSorted((a, b) => a.node.offset - b.node.offset);
  let copied = 0;
  const pieces = filled.flatMap(({ node, facts }) => {
    const before = text.slice(copied, node.offset);
    copied = endOf(node);
    const group = verbatim(text, node).text;
    return [before, Object.entries(facts).reduce((all, [name, fact]) => withFact(all, name, fact), group)];
  });
  return placed
    .filter(({ node }) => !hasFacts(node))
    .reduce(
      (all, { test, facts }) =>
        withValue(all, test.path, new Verbatim(printJson(facts, layoutAt(all, 0, true))), [
          "name",
          "label",
          "test",
        ]),
      pieces.join("") + text.slice(copied),
    );
}

/** Takes at most one edit for each test. */
export const withTestEdits = (files: Files, edits: TestEdit[]): Files =>
  [...groupBy(edits, ({ test }) => test.file)].reduce(
    (all, [file, own]) => rewriteFile(all, file, (text) => withEditsInText(text, own)),
    files,
  );

/** Adds rows at the end, each on one line. Throws if the catalogue would pass its limits. */
export function withRowsAdded(files: Files, rows: Facts[]): Files {
  if (rows.length === 0) return files;
  if (listAt(jsonIn(files, cataloguePath), "tests").length + rows.length > mostRows)
    throw new Error(`The catalogue can have at most ${formatNumber(mostRows)} tests without a page.`);
  const added = rewriteFile(files, cataloguePath, (written) => {
    const text = nodeIn(written, ["tests"]) ? written : withValue(written, ["tests"], []);
    const last = nodeIn(text, ["tests"])?.children?.at(-1);
    const layout = layoutAt(text, last?.offset ?? 0, true);
    const lines = rows.map((row) =>
      printJson(Object.fromEntries(columns.map((name) => [name, row[name]])), layout),
    );
    const gap = `,${layout.lineEnd}${last ? layout.indent : layout.step.repeat(2)}`;
    return withItem(text, ["tests"], Infinity, new Verbatim(lines.join(gap)));
  });
  if ((added.get(cataloguePath)?.length ?? 0) <= limits.textFileBytes) return added;
  throw new Error(`The catalogue would be larger than the limit of ${megabytes(limits.textFileBytes)}.`);
}

export function withoutRows(files: Files, rows: WrittenTest[]): Files {
  const gone = new Set(rows.filter(({ file }) => file === cataloguePath).map(({ path }) => path[1]));
  if (gone.size === 0) return files;
  return rewriteFile(files, cataloguePath, (text) => {
    const all = nodeIn(text, ["tests"])?.children ?? [];
    // Each row that stays keeps the comma and the line break before it.
    const kept = all.flatMap((node, index) =>
      gone.has(index) ? [] : { node, gap: text.slice(endOf(all[index - 1] ?? node), node.offset) },
    );
    const [first, last] = [all[0], all.at(-1)];
    if (!first || !last || kept.length === 0) return withValue(text, ["tests"], []);
    const lines = kept.map(({ node, gap }, index) => (index > 0 ? gap : "") + verbatim(text, node).text);
    return spliceText(text, first.offset, endOf(last), lines.join(""));
  });
}

export const withSectorsAdded = (files: Files, sectors: string[]): Files =>
  sectors.reduce(
    (all, sector) => rewriteFile(all, "site.json", (text) => withItem(text, ["sectors"], Infinity, sector)),
    files,
  );
