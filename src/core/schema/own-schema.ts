import { isRecord } from "../../model/content/json.ts";
import type { Schema } from "../../model/content/schema.ts";
import { problemsText } from "../problems/problem-text.ts";
import { Problems } from "../problems/problems.ts";
import { decode } from "../read/decode.ts";
import { readJson } from "../read/json-file.ts";
import { plainValue } from "../read/json-node.ts";
import { kindNames, lookUpRef } from "./schemas.ts";
import { didYouMean } from "../problems/suggest.ts";
import { prepareValidators } from "../validate/validators.ts";

const sharedField = (kind: string): Schema => ({ $ref: `fields.schema.json#/definitions/${kind}` });

/** Every block takes these, whether its schema lists them or not. */
const everyBlock = {
  id: sharedField("anchor"),
  draft: sharedField("draft"),
  from: sharedField("from"),
  until: sharedField("until"),
  placeholder: sharedField("placeholder"),
  confirm: sharedField("confirm"),
};

const holdsReference = (part: unknown): boolean => JSON.stringify(part ?? null).includes('"$ref":');

/** Writes the schema's own definitions out, and leaves only references that the walk over content follows. */
function inlineDefinitions(part: Schema, root: Schema, open: string[] = []): Schema {
  const { $ref, properties, items, definitions: _writtenOut, examples: _data, $id: _address, ...rest } = part;
  if (holdsReference(rest))
    throw new Error('A "$ref" can only stand for a field or for the "items" of a list.');
  if ($ref?.startsWith("#")) {
    const target = root.definitions?.[$ref.replace("#/definitions/", "")];
    if (!target || open.includes($ref)) throw new Error(`"${$ref}" leads nowhere, or back to itself.`);
    return inlineDefinitions({ ...target, ...rest }, root, [...open, $ref]);
  }
  if ($ref && !lookUpRef($ref)) {
    const hint = didYouMean($ref, kindNames, `The kinds are ${kindNames.join(", ")}.`);
    throw new Error(`"${$ref}" names no kind of field. ${hint}`);
  }
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [
    name,
    inlineDefinitions(field, root, open),
  ]);
  return {
    ...rest,
    ...($ref && { $ref }),
    ...(items && { items: inlineDefinitions(items, root, open) }),
    // A field that the schema does not name would never reach the page, so it is a mistake.
    ...(properties && { properties: Object.fromEntries(fields), additionalProperties: false }),
  };
}

function blockSchema(type: string, written: Schema): Schema {
  const { const: named = type } = written.properties?.type ?? {};
  if (named !== type) throw new Error(`Its "type" is "${named}", but its folder is called "${type}".`);
  const properties = { type: { const: type }, ...everyBlock, ...written.properties };
  return { ...inlineDefinitions({ ...written, properties }, written), examples: written.examples };
}

/** Reads the schema of a site's own block. A fault in it is the developer's, so it is thrown. */
export async function readOwnSchema(type: string, path: string, bytes: Uint8Array): Promise<Schema> {
  const problems = new Problems("");
  const root = readJson({ path, text: decode(bytes) }, problems);
  if (!root || problems.hasErrors) throw new Error(problemsText(problems.list()));
  try {
    const written = plainValue(root);
    if (!isRecord(written)) throw new Error("It has to be a group of fields in braces { }.");
    const schema = blockSchema(type, written);
    await prepareValidators(new Map([[type, { schema }]]));
    return schema;
  } catch (error) {
    throw new Error(`${path} cannot be used. ${error instanceof Error ? error.message : String(error)}`);
  }
}
