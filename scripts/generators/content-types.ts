import { compile, type JSONSchema } from "json-schema-to-typescript";
import { fileSchemas, kindNames, lookUpRef } from "../../src/core/schema/schemas.ts";
import type { Schema } from "../../src/model/content/schema.ts";
import { blocksOnDisk } from "./block-files.ts";

/** The keys of FieldValues in src/model/content/fields.ts: kinds of field whose type changes when resolved. */
const resolvedKinds = new Set(
  "anchor confirm download embed faq form icon markdown markdownFile number phrase picture placeholder video videoSetting".split(
    " ",
  ),
);

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
const isCompound = (schema: Schema): boolean => schema.type === "object" || schema.type === "array";

function typeOfRef(ref: string): string {
  const { schema: target = {}, kind: name = "" } = lookUpRef(ref) ?? {};
  if (resolvedKinds.has(name)) return `Authored<"${name}">`;
  if (isCompound(target)) return capitalised(name);
  return target.enum?.map((choice) => JSON.stringify(choice)).join(" | ") ?? String(target.type);
}

/** Keeps what decides a type. Limits and either-or rules would turn into tuples and intersections. */
function shapeOnly(schema: Schema): JSONSchema {
  if (schema.$ref) return { tsType: typeOfRef(schema.$ref) };
  if (schema.const) return { enum: [schema.const] };
  if (schema.enum) return { enum: schema.enum };
  if (schema.items) return { type: "array", items: shapeOnly(schema.items) };
  if (!schema.properties)
    return { tsType: schema.type === "integer" ? "number" : [schema.type].flat().join(" | ") };
  const fields = Object.entries(schema.properties).filter(([name]) => name !== "$schema");
  return {
    type: "object",
    required: schema.required ?? [],
    additionalProperties: false,
    properties: Object.fromEntries(fields.map(([name, field]) => [name, shapeOnly(field)])),
  };
}

export async function contentTypes(): Promise<string> {
  const { constants: _freeForm, ...files } = fileSchemas;
  const blocks = [...blocksOnDisk.values()].map(({ schema }) => schema);
  const named = [
    ...[...blocks, ...Object.values(files)].map((schema): [string, Schema] => [schema.title ?? "", schema]),
    ...kindNames
      .map((kind): [string, Schema] => [kind, lookUpRef(kind)?.schema ?? {}])
      .filter(([, schema]) => isCompound(schema)),
  ];
  const declarations = await Promise.all(
    named.map(([name, schema]) =>
      compile({ ...shapeOnly(schema), description: schema.description }, capitalised(name), {
        bannerComment: "",
        format: false,
      }),
    ),
  );
  return [
    "// Generated from schemas/ by `npm run generate`. These are the files as editors write them.",
    'import type { Authored } from "./fields.ts";\n',
    `export type Block = ${blocks.map(({ title }) => title).join(" | ")};\n`,
    ...declarations.map((text) => text.replace(/\/\*\*\n \* (.*)\n \*\//, "/** $1 */")),
  ].join("\n");
}
