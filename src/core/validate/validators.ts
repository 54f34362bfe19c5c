import type { ValidateFunction } from "ajv";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { Schema } from "../../model/content/schema.ts";
import { fileSchemas } from "../schema/schemas.ts";
import { precompiled } from "./precompiled.ts";

export const validators = /* @__PURE__ */ new WeakMap<Schema, ValidateFunction>(precompiled);

export const schemasOf = (definitions: BlockDefinitions): Schema[] => [
  ...Object.values(fileSchemas),
  ...[...definitions.values()].map(({ schema }) => schema),
];

/** Compiles the validators that are not there yet. The compiler is loaded only if one is missing. */
export async function prepareValidators(definitions: BlockDefinitions): Promise<void> {
  const missing = schemasOf(definitions).filter((schema) => !validators.has(schema));
  if (missing.length === 0) return;
  const { newAjv, inlineRefs } = await import("./compile.ts");
  const ajv = newAjv();
  for (const schema of missing) validators.set(schema, ajv.compile(inlineRefs(schema)));
}
