// Every test as one line of a table, wherever in the files it stands.
import type { BlockDefinitions } from "../../../model/content/block-definition.ts";
import { valueAt, wordsAt } from "../../../model/content/json.ts";
import type { Place } from "../../../model/content/place.ts";
import { constantsOf } from "../../edit/constants.ts";
import { type Files, pathsIn, rootIn } from "../../edit/files.ts";
import { memoizePair } from "../../helpers/memoize.ts";
import { cataloguePath } from "../../read/inventory.ts";
import type { JsonNode } from "../../read/json-node.ts";
import { isInDraft } from "../../read/schedules.ts";
import { allIn, rootField } from "../../schema/field.ts";
import { kindOf } from "../../schema/schemas.ts";
import { rowNodes } from "../rows.ts";
import { type Column, columns, eachColumn, type Facts, textOfFact } from "./columns.ts";

/** Its place is that of its facts. A kit may have none written yet. */
export interface WrittenTest extends Place {
  /** What its file says, with the constants left in. */
  facts: Facts;
  /** What each cell reads as. A name and a sector may come from the page. */
  cells: Record<Column, string>;
  /** The title of the page that holds it. A row has none. */
  page?: string;
  /** The words of its tab or card. */
  label?: string;
  isDraft: boolean;
}

type Found = Omit<WrittenTest, "cells"> & { usual?: Facts };

const factsIn = (test: unknown): Facts =>
  Object.fromEntries(columns.map((name) => [name, valueAt(test, name)]));

const testsOfPage = memoizePair((root: JsonNode, definitions: BlockDefinitions): Found[] => {
  const [page, own] = [wordsAt(root.written, "title"), valueAt(root.written, "test")];
  const heading = wordsAt(root.written, "heading") || page;
  const parts = allIn(rootField(root, definitions)).flatMap(
    ({ file, path, schema, value, node }): Found[] => {
      const facts = valueAt(value, "test");
      if (kindOf(schema.properties?.test ?? {}) !== "testPart" || !(facts ?? schema.isProduct)) return [];
      const label = (schema.foundBy ?? []).map((name) => wordsAt(value, name)).join(" ");
      const usual = { name: `${label} (${wordsAt(own, "name") || heading})`, sector: valueAt(own, "sector") };
      return [
        {
          file,
          path: [...path, "test"],
          facts: factsIn(facts),
          usual,
          page,
          label,
          isDraft: isInDraft(node),
        },
      ];
    },
  );
  const whole = { file: root.file.path, path: ["test"], facts: factsIn(own), page, isDraft: isInDraft(root) };
  return own ? [{ ...whole, usual: { name: heading } }, ...parts] : parts;
});

/** The files that can hold tests but cannot be read, and so hide theirs. */
export const unreadableTestFiles = (files: Files): string[] =>
  [...pathsIn(files, "pages"), cataloguePath].filter(
    (path) => path.endsWith(".json") && files.has(path) && !rootIn(files, path),
  );

/** The tests of pages, tabs and cards, and then the rows. */
export const writtenTests = memoizePair((files: Files, definitions: BlockDefinitions): WrittenTest[] => {
  const [constants, catalogue] = [constantsOf(files), rootIn(files, cataloguePath)];
  const ofPages = pathsIn(files, "pages").flatMap((path) => {
    const root = path.endsWith(".json") && rootIn(files, path);
    return root ? testsOfPage(root, definitions) : [];
  });
  const rows = rowNodes({ documents: new Map(catalogue && [[cataloguePath, catalogue]]) }).map(
    (row): Found => ({
      file: cataloguePath,
      path: row.path,
      facts: factsIn(row.written),
      isDraft: isInDraft(row),
    }),
  );
  return [...ofPages, ...rows].map(({ usual, page, ...test }) => {
    const cell = (column: Column): string =>
      constants.expand(textOfFact(test.facts[column] ?? usual?.[column]));
    return { ...test, page: page && constants.expand(page), cells: eachColumn(cell) };
  });
});
