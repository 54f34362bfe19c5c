// The one walk over what editors wrote: each value with its place and its schema.
import { isInJson, type JsonNode, nodeAt, placeOf, textAt } from "../read/json-node.ts";
import { fileKindOf, fileSchemas, resolveRef, shapeOf } from "./schemas.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { valueAt } from "../../model/content/json.ts";
import type { Place } from "../../model/content/place.ts";
import type { Schema } from "../../model/content/schema.ts";

export interface Field extends Place {
  /** The field's schema, with its $ref resolved. A block has the schema of its type. */
  schema: Schema;
  kind?: string;
  /** The parsed value, or undefined if the file does not have this field. */
  node?: JsonNode;
  /** The value as the file has it, with no constant filled in. */
  value: unknown;
  /** The engine's default, which applies while the file has no value. */
  usual?: unknown;
  parent?: Field;
  definitions: BlockDefinitions;
}

export type WrittenField = Field & { node: JsonNode };

export const nameOf = ({ path }: Place): string => String(path.at(-1) ?? "");

/** Starts a walk at a file's root. A Markdown file is one text. */
export function rootField(node: JsonNode, definitions: BlockDefinitions, schema?: Schema): WrittenField {
  const shape = isInJson(node)
    ? { schema: schema ?? fileSchemas[fileKindOf(node.file.path)] }
    : { schema: { type: "string" }, kind: "markdown" };
  return { ...placeOf(node), ...shape, node, value: node.written, definitions };
}

function fieldIn<Node extends JsonNode | undefined>(
  parent: Field,
  step: string | number,
  node: Node,
): Field & { node: Node } {
  const { file, definitions, schema: holder } = parent;
  const declared = (typeof step === "number" ? holder.items : holder.properties?.[step]) ?? {};
  const { kind, schema } = shapeOf(declared, textAt(node, "type"), definitions);
  return {
    file,
    path: [...parent.path, step],
    schema: kind === "block" ? schema : resolveRef(declared),
    kind,
    node,
    value: node?.written,
    usual: valueAt(parent.usual, step),
    parent,
    definitions,
  };
}

export const childOf = (parent: Field, step: string | number): Field =>
  fieldIn(parent, step, nodeAt(parent.node, step));

/** A list's entries, or every field that a group can have, in the schema's order. */
export function childrenOf(field: Field): Field[] {
  if (field.schema.items) return writtenChildren(field);
  return Object.entries(field.schema.properties ?? {}).flatMap(([name, declared]) =>
    name === "$schema" || declared.const ? [] : childOf(field, name),
  );
}

/** The entries or fields that the file has and the schema knows, in the file's order. */
export function writtenChildren(field: Field): WrittenField[] {
  const { items, properties = {} } = field.schema;
  if (!field.node?.fields)
    return (items && field.node?.items?.map((node, index) => fieldIn(field, index, node))) ?? [];
  return [...field.node.fields]
    .filter(([name]) => name !== "$schema" && Object.hasOwn(properties, name))
    .map(([name, node]) => fieldIn(field, name, node));
}

/** A field and all that is written in it, outermost first. */
export function allIn(field: Field): WrittenField[] {
  const found: WrittenField[] = [];
  function add(written: WrittenField): void {
    found.push(written);
    writtenChildren(written).forEach(add);
  }
  if (field.node) add({ ...field, node: field.node });
  return found;
}

/** A file's blocks, at any depth, each with its type. */
export const blocksIn = (fields: WrittenField[]): [JsonNode, string][] =>
  fields.flatMap(({ kind, node }) =>
    kind === "block" && node.fields ? [[node, textAt(node, "type") ?? ""]] : [],
  );

/** A field's ancestors, outermost first, followed by the field itself. */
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
