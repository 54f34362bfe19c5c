// Finds fields in files that are being edited, and so may be missing, broken or half filled in.
import { type Files, rootIn } from "./files.ts";
import { mainLanguageIn } from "./languages.ts";
import { constantsPath } from "../read/constants.ts";
import { asTyped, textNode } from "../read/json-node.ts";
import { alternativesIn, childOf, type Field, isEntry, isRequired, rootField } from "../schema/field.ts";
import { fileKindOf, fileSchemas, resolveRef } from "../schema/schemas.ts";
import { defaultWording, shippedWording } from "../site/wording.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { isRecord, listAt, valueAt, wordsAt } from "../../model/content/json.ts";
import type { Place } from "../../model/content/place.ts";
import type { Schema } from "../../model/content/schema.ts";

/** constants.json has whatever names the site has given, so its schema follows the file. */
function constantsSchema(value: unknown): Schema {
  if (!isRecord(value)) return { $ref: typeof value === "number" ? "number" : "text" };
  const { noted } = fileSchemas.constants.definitions;
  if ("value" in value)
    return {
      ...noted,
      description: "",
      properties: { ...noted.properties, value: constantsSchema(value.value) },
    };
  const names = Object.keys(value).filter((name) => name !== "$schema");
  const properties = Object.fromEntries(names.map((name) => [name, constantsSchema(value[name])]));
  return { type: "object", properties, required: names };
}

function fileRoot(file: string, files: Files, definitions: BlockDefinitions): Field {
  const node = rootIn(files, file);
  const schema = file === constantsPath ? constantsSchema(node?.written ?? {}) : undefined;
  const wording = shippedWording(mainLanguageIn(files)) ?? defaultWording;
  const field = rootField(node ?? textNode({ path: file, text: "" }), definitions, schema);
  return { ...field, node, value: node?.written, usual: valueAt(wording, fileKindOf(file)) };
}

export const findField = ({ file, path }: Place, files: Files, definitions: BlockDefinitions): Field =>
  path.reduce(childOf, fileRoot(file, files, definitions));

/** The field at the same place of other files. */
export const sameFieldIn = (files: Files, field: Field): Field => findField(field, files, field.definitions);

/** What a text or a number reads as in its file, or else the engine's default. 0.10 stays 0.10. */
export const typedText = ({ node, value, usual }: Field): string =>
  node?.type === "number" ? asTyped(node) : wordsAt(value ?? usual);

/** The least that a schema asks for, with every text left for the editor to write. */
export function blankOf(declared: Schema): unknown {
  const schema = resolveRef(declared);
  const { items, properties, minItems = 1, required = [] } = schema;
  if (schema.const ?? schema.enum) return schema.const ?? schema.enum?.[0];
  if (items)
    return resolveRef(items).discriminator || !schema.minItems
      ? []
      : Array.from({ length: minItems }, () => blankOf(items));
  if (!properties) return schema.type === "boolean" ? true : "";
  const [chosen] = alternativesIn(schema);
  const needed = [...required, ...(schema.else?.required ?? []), chosen];
  const fields = Object.entries(properties).filter(([name, field]) => field.const ?? needed.includes(name));
  return Object.fromEntries(fields.map(([name, field]) => [name, blankOf(field)]));
}

/** What has to be deleted along with a field: the field alone, or the entry or group that makes no sense without it. */
export function vitalPart(field: Field): Field | undefined {
  const { parent } = field;
  if (!parent) return undefined;
  const isLast = isEntry(field) && (parent.schema.minItems ?? 0) > 0 && listAt(parent.value).length === 1;
  return isLast || (!isEntry(field) && isRequired(field)) ? vitalPart(parent) : field;
}
