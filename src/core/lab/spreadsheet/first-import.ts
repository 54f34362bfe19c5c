// What a site lacks until its first price list: a currency, and a page that lists the tests.
import type { BlockDefinitions } from "../../../model/content/block-definition.ts";
import { listAt, wordsAt } from "../../../model/content/json.ts";
import { type Files, jsonIn, rewriteFile } from "../../edit/files.ts";
import { suggestName } from "../../edit/names.ts";
import { freeRoute, routesIn, withNewPage } from "../../edit/pages.ts";
import { withValue } from "../../json-text/edits.ts";
import { fileOfRoute } from "../../read/inventory.ts";
import { findField } from "../../edit/fields.ts";
import { anyShows } from "../../site/resolved-fields.ts";
import { allWrittenTests } from "./sheet-file.ts";

export const lacksCurrency = (files: Files): boolean =>
  !wordsAt(jsonIn(files, "site.json"), "prices", "currency");

export const withCurrency = (files: Files, currency: string): Files =>
  rewriteFile(files, "site.json", (text) => withValue(text, ["prices", "currency"], currency));

/** A site that has tests already has chosen where they show. */
export const lacksCataloguePage = (files: Files, definitions: BlockDefinitions): boolean =>
  allWrittenTests(files, definitions).length === 0 &&
  !routesIn(files)
    .flatMap((route) => listAt(jsonIn(files, fileOfRoute(route)), "blocks"))
    .some((block) => anyShows([wordsAt(block, "type")], "tests", definitions));

/** Adds a page that lists every test, and its entry in the main menu. Throws if its address is taken. */
export function withCataloguePage(
  files: Files,
  page: Record<"title" | "description", string>,
  definitions: BlockDefinitions,
): Files {
  const type = [...definitions.keys()].find((each) => anyShows([each], "tests", definitions));
  const route = freeRoute(suggestName(page.title), files);
  const menu = findField({ file: "navigation.json", path: ["menu"] }, files, definitions);
  return withNewPage(files, route, { ...page, blocks: [{ type }] }, menu);
}
