import { isDeepStrictEqual } from "node:util";
import { compile, type JSONSchema } from "json-schema-to-typescript";
import { fileSchemas, kindNames, lookUpRef } from "../../src/core/schema/schemas.ts";
import type { Schema } from "../../src/model/content/schema.ts";
import { blocksOnDisk } from "./block-files.ts";

/** The keys of FieldValues in src/model/content/fields.ts: kinds of field whose type changes when resolved. */
const resolvedKinds = new Set(
  "anchor confirm download embed faq form icon markdown markdownFile number phrase picture placeholder price video videoSetting".split(
    " ",
  ),
);

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
const isCompound = (schema: Schema): boolean => schema.type === "object" || schema.type === "array";

function typeOfRef(ref: string): string {
  const { schema: target = {}, kind: name = "" } = lookUpRef(ref) ?? {};
  if (resolvedKinds.has(name)) return `Authored<"${name}">`;
  if (isCompound(target)) return capitalised(name);
  return target.enum?.map((choice) => JSON.stringify(choice)).join(" | ") ?? [target.type].flat().join(" | ");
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

/** Fields that many schemas have in common. Each group is declared once, and extended by the types that have it all. */
const fieldGroups = {
  Schedule: {
    description: "When a page, a block or an entry is on the site. Both days are included.",
    names: ["draft", "from", "until"],
  },
  OwnerNotes: { description: "Notes for the site's owner.", names: ["placeholder", "confirm"] },
  BlockFrame: {
    description: "What stands around most blocks' own content.",
    names: ["id", "title", "intro", "tone", "maxWidth"],
  },
};

const compileType = (name: string, schema: Schema): Promise<string> =>
  compile({ ...shapeOnly(schema), description: schema.description }, capitalised(name), {
    bannerComment: "",
    format: false,
  });

const textFields = blocksOnDisk.get("text")?.schema.properties ?? {};

const groupSchemas = Object.entries(fieldGroups).map(([name, { description, names }]): [string, Schema] => [
  name,
  { description, properties: Object.fromEntries(names.map((field) => [field, textFields[field] ?? {}])) },
]);

async function declarationOf(name: string, schema: Schema): Promise<string> {
  const { properties, required = [] } = schema;
  if (!properties) return compileType(name, schema);
  const hasField = ([field, shared]: [string, Schema]): boolean =>
    field in properties &&
    !required.includes(field) &&
    isDeepStrictEqual(shapeOnly(properties[field] ?? {}), shapeOnly(shared));
  const groups = groupSchemas.filter(([, group]) => Object.entries(group.properties ?? {}).every(hasField));
  const inherited = groups.flatMap(([, group]) => Object.keys(group.properties ?? {}));
  const own = Object.entries(properties).filter(([field]) => !inherited.includes(field));
  const text = await compileType(name, { ...schema, properties: Object.fromEntries(own) });
  const bases = groups.map(([base]) => base).join(", ");
  return bases ? text.replace(/^export interface \w+/m, `$& extends ${bases}`) : text;
}

export async function contentTypes(): Promise<string> {
  const { constants: _freeForm, translation: _readAsNodes, ...files } = fileSchemas;
  const blocks = [...blocksOnDisk.values()].map(({ schema }) => schema);
  const named = [
    ...[...blocks, ...Object.values(files)].map((schema): [string, Schema] => [schema.title ?? "", schema]),
    ...kindNames
      .map((kind): [string, Schema] => [kind, lookUpRef(kind)?.schema ?? {}])
      .filter(([, schema]) => isCompound(schema)),
  ];
  const declarations = await Promise.all([
    ...groupSchemas.map(([name, schema]) => compileType(name, schema)),
    ...named.map(([name, schema]) => declarationOf(name, schema)),
  ]);
  return [
    "// Generated from schemas/ by `npm run generate`. These are the files as editors write them.",
    'import type { Authored } from "./fields.ts";\n',
    `export type Block = ${blocks.map(({ title }) => title).join(" | ")};\n`,
    ...declarations.map((text) => text.replace(/\/\*\*\n \* (.*)\n \*\//, "/** $1 */")),
  ].join("\n");
}
