import type { ValidateFunction } from "ajv";
import type { Schema } from "../../model/content/schema.ts";

/** The bundle holds the validators of the engine's own schemas here: see scripts/precompile-validators.ts. */
export const precompiled: [Schema, ValidateFunction][] = [];
