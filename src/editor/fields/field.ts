// The content as its schemas describe it. Every form and every edit starts from here.
import { fileKindOf } from "../../core/read/content.ts";
import { fileSchemas, resolveRef, shapeOf } from "../../core/schema/schemas.ts";
import { constantsPath } from "../../core/translate/texts.ts";
import { defaultWording, shippedWording } from "../../core/site/wording.ts";
import { isList, isRecord } from "../../model/content/json.ts";
import type { Schema } from "../../model/content/schema.ts";
import { type Files, jsonIn, textIn } from "../files/files.ts";
import { type Place, valueAt, wordsAt } from "../files/place.ts";
import { definitions } from "../setup.ts";

export interface Field extends Place {
  /** With all that it refers to. A block has that of its type. */
  schema: Schema;
  kind?: string;
  value: unknown;
  /** What the engine uses while the file has no value. */
  usual?: unknown;
  parent?: Field;
}

export const nameOf = ({ path }: Place): string => String(path.at(-1) ?? "");

/** constants.json has whatever names the site has given, so its form follows the file. */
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

export function fileField(file: string, files: Files): Field {
  const place = { file, path: [] };
  if (file.endsWith(".md"))
    return { ...place, schema: { type: "string" }, kind: "markdown", value: textIn(files, file) };
  const [name, value] = [fileKindOf(file), jsonIn(files, file)];
  if (file === constantsPath) return { ...place, value, schema: constantsSchema(value ?? {}) };
  const wording = shippedWording(wordsAt(jsonIn(files, "site.json"), "language")) ?? defaultWording;
  return { ...place, value, schema: fileSchemas[name], usual: valueAt(wording, name) };
}

export function childOf(parent: Field, step: string | number): Field {
  const declared = (typeof step === "number" ? parent.schema.items : parent.schema.properties?.[step]) ?? {};
  const value = valueAt(parent.value, step);
  const { kind, schema } = shapeOf(declared, valueAt(value, "type"), definitions);
  return {
    file: parent.file,
    path: [...parent.path, step],
    schema: kind === "block" ? schema : resolveRef(declared),
    kind,
    value,
    usual: valueAt(parent.usual, step),
    parent,
  };
}

export const fieldAt = ({ file, path }: Place, files: Files): Field =>
  path.reduce(childOf, fileField(file, files));

/** A list's entries, or every field that a group can have. */
export function childrenOf(field: Field): Field[] {
  const { schema, value } = field;
  if (schema.items) return isList(value) ? value.map((_, index) => childOf(field, index)) : [];
  return Object.entries(schema.properties ?? {}).flatMap(([name, declared]) =>
    name === "$schema" || declared.const ? [] : childOf(field, name),
  );
}

/** A field, and all in it that have a value. */
export const allIn = (field: Field): Field[] =>
  field.value === undefined ? [] : [field, ...childrenOf(field).flatMap(allIn)];

/** Outermost first, ending in the field itself. */
export const trailTo = (field?: Field): Field[] => (field ? [...trailTo(field.parent), field] : []);

export const isEntry = ({ path }: Place): boolean => typeof path.at(-1) === "number";

export const isGroup = ({ schema, kind }: Field): boolean =>
  schema.properties !== undefined || kind === "block";

/** The fields of which a group has exactly one. */
export const alternativesIn = ({ oneOf = [] }: Schema): string[] =>
  oneOf.flatMap(({ required = [] }) => required);

export function isRequired(field: Field): boolean {
  const { schema = {} } = field.parent ?? {};
  const names = [...(schema.required ?? []), ...alternativesIn(schema)];
  return !field.parent || isEntry(field) || names.includes(nameOf(field));
}

export function isRare(field: Field): boolean {
  const { isRare: stated, type, enum: choices } = field.schema;
  const isSetting =
    choices !== undefined ||
    [type].flat().some((each) => each !== "string" && each !== "object" && each !== "array");
  return stated ?? (isSetting && field.kind !== "draft" && !isRequired(field));
}

const mostInline = 5;

/** Whether a group gets the form to itself, rather than standing inside that of its holder. */
export function hasOwnForm(field: Field): boolean {
  if (!field.parent || !isGroup(field)) return !field.parent;
  const inner = childrenOf(field);
  const isSmall = inner.length <= mostInline && inner.every((each) => !isGroup(each) && !each.schema.items);
  return isEntry(field) || !isSmall;
}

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
