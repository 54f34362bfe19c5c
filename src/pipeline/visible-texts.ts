import type { ResolvedBlock } from "../model/fields.ts";
import { isList, isRecord } from "../model/json.ts";
import { isRichText, plainText } from "../model/rich-text.ts";
import { blockSchema, definitionName, followRef, type Schema } from "./schemas.ts";

const plainKinds = new Set(["text", "title"]);
const richKinds = new Set(["markdown", "markdownFile", "phrase"]);

function textsOf(value: unknown, declared: Schema): string[] {
  const kind = definitionName(declared.$ref ?? "") ?? "";
  if (plainKinds.has(kind)) return typeof value === "string" ? [value] : [];
  if (richKinds.has(kind)) return isRichText(value) ? [plainText(value)] : [];
  if (kind === "faq") return textsOf(value, { $ref: "#/definitions/questions" });
  const schema = declared.$ref ? followRef(declared.$ref) : declared;
  if (isList(value)) return value.flatMap((item) => textsOf(item, schema.items ?? {}));
  if (!isRecord(value)) return [];
  const { properties = {} } = (schema.discriminator && blockSchema(String(value.type))) || schema;
  return Object.entries(properties).flatMap(([name, field]) =>
    name in value ? textsOf(value[name], field) : [],
  );
}

/** The wording of a resolved block, found by its schema, so that a new block type needs nothing here. */
export const visibleTexts = (block: ResolvedBlock): string[] => textsOf(block, { $ref: "block.schema.json" });
