import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { isRecord } from "../../model/content/json.ts";
import type { Schema } from "../../model/content/schema.ts";
import { quote } from "../problems/phrasing.ts";
import { type JsonNode, nodeAt } from "../read/json-node.ts";
import type { Context } from "../resolve/context.ts";
import { type ResolvedField, innerFields } from "../site/resolved-fields.ts";

interface InnerTest {
  name: string;
  accredited: unknown;
}

/** Every test inside a page or an entry but the drafts, at any depth, also in the pages that its tabs show. */
function innerTests(holder: ResolvedField, definitions: BlockDefinitions): InnerTest[] {
  return innerFields(holder, definitions).flatMap((field) => {
    if (isRecord(field.value) && field.value.draft) return [];
    const inner = innerTests(field, definitions);
    if (!isRecord(field.value) || !isRecord(field.value.test)) return inner;
    const { test, label, name } = field.value;
    return [{ name: String(test.name ?? label ?? name), accredited: test.accredited }, ...inner];
  });
}

/**
 * Takes the mark from a resolved page or entry unless every test inside it has the same one.
 * All that shows the mark reads it from there, so none of it can claim more.
 */
export function limitAccreditation(
  group: Record<string, unknown>,
  node: JsonNode,
  schema: Schema,
  { definitions, problems }: Context,
): void {
  if (!isRecord(group.test) || !group.test.accredited) return;
  const { accredited, ...unmarked } = group.test;
  const parts = innerTests({ name: node.name, value: group, schema }, definitions);
  // The innermost is the cause, since a part may have lost its mark in the same way.
  const outside = parts.findLast((part) => part.accredited !== accredited);
  if (!outside) return;
  group.test = unmarked;
  const message = `This is not shown as accredited, because its test ${quote(outside.name)} is not.`;
  const hint =
    "Mark each of its tests that your accreditation covers. Unless that is all of them, take the mark off here.";
  problems.warn(nodeAt(node, "test", "accredited") ?? node, message, hint);
}
