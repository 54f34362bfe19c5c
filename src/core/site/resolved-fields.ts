// Takes resolved content apart by its schemas, so that nothing has to know a block's type.
import type { BlockDefinitions, SharedPart } from "../../model/content/block-definition.ts";
import type { TestPart } from "../../model/content/content.generated.ts";
import type { FieldValues, Resolved, ResolvedBlock } from "../../model/content/fields.ts";
import { isList, isRecord } from "../../model/content/json.ts";
import { isRichText, plainText } from "../../model/content/rich-text.ts";
import type { Schema } from "../../model/content/schema.ts";
import { fileSchemas, resolveRef, type Shape, shapeOf } from "../schema/schemas.ts";

export interface ResolvedField extends Shape {
  /** The field's name, or for an entry the name of its list. */
  name: string;
  value: unknown;
}

/** The kinds of field that stand for the whole of another file. */
const standsFor = new Map<string | undefined, Schema>([
  ["embed", fileSchemas.page],
  ["form", fileSchemas.form],
  ["faq", resolveRef(fileSchemas.faq.properties.items)],
]);

export function resolvedField(
  value: unknown,
  declared: Schema,
  definitions: BlockDefinitions,
  name = "",
): ResolvedField {
  const { schema, kind } = shapeOf(declared, isRecord(value) && value.type, definitions);
  return { name, value, kind, schema: standsFor.get(kind) ?? schema };
}

export const blockField = (block: ResolvedBlock, definitions: BlockDefinitions): ResolvedField =>
  resolvedField(block, { $ref: "block.schema.json" }, definitions);

/** A list's entries, or a group's fields in the order of its schema. */
export function innerFields(
  { name, value, schema }: ResolvedField,
  definitions: BlockDefinitions,
): ResolvedField[] {
  const { items, properties } = schema;
  if (items && isList(value)) return value.map((item) => resolvedField(item, items, definitions, name));
  if (!properties || !isRecord(value)) return [];
  const fields: ResolvedField[] = [];
  for (const key in properties)
    if (value[key] !== undefined)
      fields.push(resolvedField(value[key], properties[key] ?? {}, definitions, key));
  return fields;
}

interface KindValues extends FieldValues {
  block: ResolvedBlock;
  frame: string;
  otherNames: string[];
  questions: FieldValues["faq"];
  testPart: Resolved<TestPart>;
}

/** The resolver has given each kind its type. */
export const isOfKind = <Kind extends keyof KindValues>(
  field: ResolvedField,
  ...kinds: Kind[]
): field is ResolvedField & { value: KindValues[Kind] } => kinds.some((kind) => kind === field.kind);

const wordingKinds = new Set<string | undefined>(["markdown", "markdownFile", "phrase", "text", "title"]);

type SoughtKind = Exclude<keyof KindValues, "markdown" | "markdownFile" | "phrase">;

const fieldsByBlock = new WeakMap<ResolvedBlock, ResolvedField[]>();

/** A block's fields at any depth, but none from inside the blocks and pages that it holds. Many steps ask for them. */
function fieldsIn(block: ResolvedBlock, definitions: BlockDefinitions): ResolvedField[] {
  const known = fieldsByBlock.get(block);
  if (known) return known;
  const fields: ResolvedField[] = [];
  function search(holder: ResolvedField): void {
    for (const field of innerFields(holder, definitions)) {
      if (wordingKinds.has(field.kind)) continue;
      fields.push(field);
      if (field.kind !== "block" && field.kind !== "embed") search(field);
    }
  }
  search(blockField(block, definitions));
  fieldsByBlock.set(block, fields);
  return fields;
}

/** A block's values of the given kinds. */
export const valuesIn = <Kind extends SoughtKind>(
  block: ResolvedBlock,
  definitions: BlockDefinitions,
  ...kinds: Kind[]
): KindValues[Kind][] =>
  fieldsIn(block, definitions)
    .filter((field) => isOfKind(field, ...kinds))
    .map(({ value }) => value);

/** Every block that a visitor sees, at any depth, in reading order. */
export function shownBlocks(blocks: ResolvedBlock[], definitions: BlockDefinitions): ResolvedBlock[] {
  return blocks.flatMap((block) => {
    const held = valuesIn(block, definitions, "block", "embed");
    const inner = held.flatMap((each) => ("type" in each ? each : each.blocks));
    return [block, ...shownBlocks(inner, definitions)];
  });
}

/** The blocks of a page at any depth, without those of embedded pages. */
export const unembeddedBlocks = (blocks: ResolvedBlock[], definitions: BlockDefinitions): ResolvedBlock[] =>
  blocks.flatMap((block) => [block, ...unembeddedBlocks(valuesIn(block, definitions, "block"), definitions)]);

/** The values of one kind in a page's own blocks. */
export const ownValues = <Kind extends SoughtKind>(
  blocks: ResolvedBlock[],
  definitions: BlockDefinitions,
  kind: Kind,
): KindValues[Kind][] =>
  unembeddedBlocks(blocks, definitions).flatMap((block) => valuesIn(block, definitions, kind));

/** The tabs, cards and other entries of a page's own blocks that the search lists by themselves. */
export const unembeddedEntries = (blocks: ResolvedBlock[], definitions: BlockDefinitions): ResolvedField[] =>
  blocks
    .flatMap((block) => fieldsIn(block, definitions))
    .flatMap((field) =>
      isOfKind(field, "block")
        ? unembeddedEntries([field.value], definitions)
        : field.schema.foundBy
          ? field
          : [],
    );

export const anyShows = (types: Iterable<string>, part: SharedPart, definitions: BlockDefinitions): boolean =>
  [...types].some((type) => definitions.get(type)?.shows?.includes(part));

/** What a field says, if it is one that holds wording. */
export function fieldText({ kind, value }: ResolvedField): string | undefined {
  if (!wordingKinds.has(kind)) return undefined;
  return isRichText(value) ? plainText(value) : String(value);
}
