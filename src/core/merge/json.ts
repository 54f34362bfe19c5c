// Merges a JSON value, steered by its schema. It starts from their text, so that their layout and comments stay.
import { withValue } from "../json-text/edits.ts";
import { Verbatim } from "../json-text/layout.ts";
import { shapeOf } from "../schema/schemas.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { Schema } from "../../model/content/schema.ts";
import { parseExactly } from "../json-text/exact.ts";
import { alignLists } from "./align.ts";
import { entriesOf, fieldsOf, mergeValue, withEntries } from "./json-parts.ts";
import { confirmIfUnclear, mergeEntries } from "./lists.ts";
import { mergeMarkdown } from "./running-text.ts";
import { mergeTable } from "./tables.ts";
import { traitsOf } from "./traits.ts";
import {
  type Ask,
  convertQuestions,
  mapVersions,
  sides,
  type Texts,
  unopposedSide,
  within,
} from "./versions.ts";
import { valueAt } from "../../model/content/json.ts";

function mergeGroup(
  texts: Texts,
  { properties = {} }: Schema,
  definitions: BlockDefinitions,
  ask: Ask,
): string {
  const fields = mapVersions(texts, fieldsOf);
  const versionsOf = (name: string): Texts => mapVersions(fields, (all) => all.get(name));
  const merged = new Map<string, string | undefined>();
  for (const [name, { cellsPer }] of Object.entries(properties)) {
    if (!cellsPer) continue;
    const tables = mapVersions(fields, (all) => ({
      headings: all.get(cellsPer) ?? "[]",
      rows: all.get(name) ?? "[]",
    }));
    const side = unopposedSide(tables);
    const table = side ? undefined : mergeTable(tables, within(ask, name));
    merged.set(name, side ? fields[side].get(name) : table?.rows);
    merged.set(cellsPer, side ? fields[side].get(cellsPer) : table?.headings);
  }
  return [...new Set([...fields.mine.keys(), ...fields.theirs.keys()])].reduce((text, name) => {
    const value = merged.has(name)
      ? merged.get(name)
      : mergeJson(versionsOf(name), properties[name] ?? {}, definitions, within(ask, name));
    return value === fields.theirs.get(name)
      ? text
      : withValue(text, [name], value && new Verbatim(value), [...fields.mine.keys()]);
  }, texts.theirs ?? "{}");
}

function mergeList(texts: Texts, items: Schema, definitions: BlockDefinitions, ask: Ask): string | undefined {
  const entries = mapVersions(texts, entriesOf);
  const traits = mapVersions(entries, (all) =>
    all.map((entry) => traitsOf(parseExactly(entry), items, definitions)),
  );
  const alignment = alignLists(traits);
  const mergeEntry = (entry: Texts, askHere: Ask): string | undefined =>
    mergeJson(entry, items, definitions, askHere);
  const merged = mergeEntries({ entries, traits, read: parseExactly, mergeEntry }, alignment, ask);
  // An empty list has no layout to follow.
  const list = withEntries(
    (entries.theirs.length > 0 ? texts.theirs : texts.mine) ?? "[]",
    merged.map(({ text }) => text),
  );
  return confirmIfUnclear(alignment, texts, list, ask);
}

export function mergeJson(
  texts: Texts,
  declared: Schema,
  definitions: BlockDefinitions,
  ask: Ask,
): string | undefined {
  const side = unopposedSide(texts);
  if (side) return texts[side];
  const values = mapVersions(texts, parseExactly);
  if (unopposedSide(values) === "theirs") return texts.theirs;
  const bothStartWith = (mark: string): boolean => sides.every((each) => texts[each]?.startsWith(mark));
  const [type, theirType] = sides.map((each) => valueAt(values[each], "type"));
  const { kind, schema } = shapeOf(declared, type, definitions);
  if (bothStartWith("{") && (kind !== "block" || type === theirType))
    return mergeGroup(texts, schema, definitions, ask);
  if (bothStartWith("[")) return mergeList(texts, schema.items ?? {}, definitions, ask);
  if (!bothStartWith('"') || kind !== "markdown" || !values.base) return mergeValue(texts, ask);
  const markdown = mergeMarkdown(
    mapVersions(values, String),
    convertQuestions(ask, (text: string) => JSON.stringify(text)),
  );
  return withValue(texts.theirs ?? "", [], markdown ?? "");
}
