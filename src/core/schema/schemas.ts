import block from "../../../schemas/block.schema.json" with { type: "json" };
import catalogue from "../../../schemas/catalogue.schema.json" with { type: "json" };
import constants from "../../../schemas/constants.schema.json" with { type: "json" };
import faq from "../../../schemas/faq.schema.json" with { type: "json" };
import fields from "../../../schemas/fields.schema.json" with { type: "json" };
import form from "../../../schemas/form.schema.json" with { type: "json" };
import inquiry from "../../../schemas/inquiry.schema.json" with { type: "json" };
import labels from "../../../schemas/labels.schema.json" with { type: "json" };
import navigation from "../../../schemas/navigation.schema.json" with { type: "json" };
import news from "../../../schemas/news.schema.json" with { type: "json" };
import page from "../../../schemas/page.schema.json" with { type: "json" };
import pictures from "../../../schemas/pictures.schema.json" with { type: "json" };
import redirects from "../../../schemas/redirects.schema.json" with { type: "json" };
import site from "../../../schemas/site.schema.json" with { type: "json" };
import translation from "../../../schemas/translation.schema.json" with { type: "json" };
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { Schema } from "../../model/content/schema.ts";
import { memoize } from "../helpers/memoize.ts";

/** The schema of each kind of content file. */
export const fileSchemas = {
  catalogue,
  constants,
  faq,
  form,
  inquiry,
  labels,
  navigation,
  news,
  page,
  pictures,
  redirects,
  site,
  translation,
};

export type FileKind = keyof typeof fileSchemas;

const isFileKind = (name: string): name is FileKind => Object.hasOwn(fileSchemas, name);

/** Which schema a JSON file follows. */
export function fileKindOf(path: string): FileKind {
  const name = /^(faq|form|translation)s\//.exec(path)?.[1] ?? path.replace(/\.json$/, "");
  return isFileKind(name) ? name : "page";
}

export interface Shape {
  schema: Schema;
  /** The name of the shared field definition, such as picture. It decides all that is done with a value. */
  kind?: string;
}

/** The shared schemas, keyed by the last segment of a $ref, which is the same from any folder. */
const shapes = new Map<string, Shape>([
  ["block.schema.json", { schema: block, kind: "block" }],
  ...Object.entries<Schema>(fields.definitions).map(([kind, schema]) => [kind, { schema, kind }] as const),
]);

export const kindNames = Object.keys(fields.definitions);

/** The block that a hint gives as an example. */
export const plainestBlock = fields.definitions.blocks.examples[0]?.[0];

/** What a reference leads to: one of the shared kinds of field, or any block. */
export function lookUpRef(ref: string): Shape | undefined {
  const shape = shapes.get(ref) ?? shapes.get(ref.slice(ref.lastIndexOf("/") + 1));
  // The result is cached under the whole reference, since every walk looks one up for every value.
  if (shape && !shapes.has(ref)) shapes.set(ref, shape);
  return shape;
}

export const kindOf = ({ $ref }: Schema): string | undefined => $ref && lookUpRef($ref)?.kind;

/** A field with all that it refers to. Its own description replaces that of its kind, with the hint. */
export const resolveRef = memoize((field: Schema): Schema => ({
  ...lookUpRef(field.$ref ?? "")?.schema,
  ...(field.description && { jsonHint: undefined }),
  ...field,
}));

/** All that a schema says to someone who edits the JSON file. */
export const describeForJson = ({ description, jsonHint }: Schema): string =>
  [description, jsonHint].filter(Boolean).join(" ");

/** What a value should be. A block gets the schema of its type. */
export function shapeOf(declared: Schema, type: unknown, definitions: BlockDefinitions): Shape {
  const shape = (declared.$ref && lookUpRef(declared.$ref)) || { schema: declared };
  return shape.kind === "block" ? { ...shape, schema: definitions.get(String(type))?.schema ?? {} } : shape;
}
