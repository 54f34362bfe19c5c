// Tells whether a site's schemas are ahead of an editor. Older ones are usual, since init only copies them once.
import { parse } from "jsonc-parser";
import type { KnownSchemas } from "../../model/api/editor.ts";
import { isList, isRecord } from "../../model/content/json.ts";
import { decode } from "../read/decode.ts";

export const isSchemaFile = (path: string): boolean => /^(schemas|blocks)\/.+\.schema\.json$/.test(path);

function namesAndChoicesIn(part: unknown): string[] {
  if (isList(part)) return part.flatMap(namesAndChoicesIn);
  if (!isRecord(part)) return [];
  const { properties, enum: choices, examples: _data, ...rest } = part;
  const fields = isRecord(properties) ? properties : {};
  const inner = namesAndChoicesIn([...Object.values(fields), ...Object.values(rest)]);
  return [...Object.keys(fields), ...(isList(choices) ? choices.map(String) : []), ...inner];
}

/** The names of a schema's fields, and its choices. */
export const schemaWords = (bytes: Uint8Array): string[] => [
  ...new Set(namesAndChoicesIn(parse(decode(bytes)))),
];

export const isNewerSchema = (path: string, bytes: Uint8Array, known: KnownSchemas): boolean =>
  schemaWords(bytes).some((word) => !known[path]?.words.includes(word));
