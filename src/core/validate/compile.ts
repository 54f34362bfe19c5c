import { Ajv, type Options } from "ajv";
import type { Schema } from "../../model/content/schema.ts";
import { resolveRef, kindOf } from "../schema/schemas.ts";

export const newAjv = (options?: Options): Ajv =>
  new Ajv({
    allErrors: true,
    verbose: true,
    messages: false,
    strict: false,
    strictNumbers: true,
    validateSchema: false,
    meta: false,
    logger: false,
    ...options,
  });

/** A schema with the shared kinds written out. The blocks in it are left to their own validators. */
export function inlineRefs(schema: Schema): Schema {
  const text = JSON.stringify(schema, (_name, part: Schema | null) => {
    const kind = typeof part?.$ref === "string" && kindOf(part);
    if (!part || !kind) return part;
    const { $ref: _followed, examples: _data, ...whole } = resolveRef(part);
    return kind === "block" ? { type: whole.type, discriminator: whole.discriminator } : whole;
  });
  return JSON.parse(text);
}
