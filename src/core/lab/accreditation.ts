// Decides which mark a test shows. All that shows a mark reads it from here, so none of it can claim more.
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { isRecord } from "../../model/content/json.ts";
import { quote, quoteList } from "../problems/phrasing.ts";
import { didYouMean } from "../problems/suggest.ts";
import type { Content } from "../read/content.ts";
import { type JsonNode, nodeAt, textAt } from "../read/json-node.ts";
import type { Context, FieldResolver } from "../resolve/context.ts";
import type { WrittenField } from "../schema/field.ts";
import { type ResolvedField, innerFields } from "../site/resolved-fields.ts";

export const recordedAccreditations = ({ documents }: Content): JsonNode[] =>
  nodeAt(documents.get("site.json"), "accreditations")?.items ?? [];

export const endedAccreditations = (content: Content, day: string): JsonNode[] =>
  recordedAccreditations(content).filter((entry) => (textAt(entry, "until") ?? day) < day);

/** Gives an accreditation's id, true or false, or nothing once the accreditation has ended. */
export const resolveAccreditation: FieldResolver<string | boolean> = (node, { context }) => {
  const recorded = recordedAccreditations(context.content);
  const hasEnded = (entry: JsonNode): boolean => context.hidden.nodes.has(entry);
  if (node.value === false) return false;
  if (node.value === true) {
    // Of several, the one that has ended may be the one that was meant.
    if (recorded.some(hasEnded)) return undefined;
    return (recorded.length === 1 && textAt(recorded[0], "id")) || true;
  }
  const id = String(node.value);
  const ids = recorded.map((entry) => textAt(entry, "id"));
  const named = recorded[ids.indexOf(id)];
  if (named) return hasEnded(named) ? undefined : id;
  const isReported = ids.includes(undefined) || !context.content.documents.has("site.json");
  if (isReported) return undefined;
  const known = ids.map(String);
  const otherwise =
    known.length > 0
      ? `Write ${quoteList(known, "or")}, or false with no quotes.`
      : 'Write true or false, with no quotes, or add it to "accreditations" in site.json.';
  const message = `There is no accreditation called ${quote(id)}.`;
  return context.problems.error(node, message, didYouMean(id, known, otherwise), {
    formHint: "Choose another, or add it to the accreditations in the site's details.",
  });
};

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

/** Lets a resolved page or entry keep its mark only if every test inside it agrees, and says if they differ. */
export function limitAccreditation(
  group: Record<string, unknown>,
  { node, schema }: WrittenField,
  { definitions, problems }: Context,
): void {
  if (!isRecord(group.test)) return;
  const parts = innerTests({ name: node.name, value: group, schema }, definitions);
  if (parts.length === 0) return;
  const { accredited: own, ...facts } = group.test;
  // The innermost is the cause, since a part may have lost its mark in the same way.
  const outside = parts.findLast(({ accredited }) => !accredited);
  if (!parts.some(({ accredited }) => accredited)) {
    const isOutside = own === false || parts.every(({ accredited }) => accredited === false);
    group.test = isOutside ? { ...facts, accredited: false } : facts;
  } else if (outside || own === false) group.test = { ...facts, isMixed: true };
  // Under several accreditations, the group names none.
  else if (own && parts.some(({ accredited }) => accredited !== own))
    group.test = { ...facts, accredited: true };
  if (!own || !outside) return;
  const message = `This is not shown as accredited, because its test ${quote(outside.name)} is not.`;
  const hint =
    "Mark each of its tests that your accreditation covers. Unless that is all of them, take the mark off here.";
  problems.warn(nodeAt(node, "test", "accredited") ?? node, message, hint);
}
