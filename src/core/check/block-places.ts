import { type JsonNode, nodeAt, textAt } from "../read/json-node.ts";
import { isDraft } from "../read/schedules.ts";
import type { Context } from "../resolve/context.ts";
import { openingIndex } from "../resolve/page-body.ts";
import { fileSchemas } from "../schema/schemas.ts";
import { allIn, blocksIn, rootField } from "../schema/field.ts";

/** A second block of a type that is fixed to the window would cover the first. */
function checkFixed(page: JsonNode, { content, definitions, problems }: Context): void {
  const fixed = blocksIn(allIn(rootField(page, definitions, fileSchemas.page))).filter(
    ([, type]) => definitions.get(type)?.place === "fixed",
  );
  for (const [index, [block, type]] of fixed.entries()) {
    if (problems.isFull(page.file)) return;
    const earlier = fixed.slice(0, index);
    if (
      earlier.some(([other, otherType]) => otherType === type && content.schedules.coincide(other, block))
    ) {
      problems.error(block, `This page has a ${type} already.`, "Delete one of the two.");
    } else if (block.parent !== nodeAt(page, "blocks")) {
      const message = `A ${type} cannot stand inside a tab or a column.`;
      problems.error(block, message, 'Move it to the page\'s own "blocks".', {
        formHint: "Move it to the page itself.",
      });
    }
  }
}

/** One block that is pasted above the opening gives the page another heading, which is seldom meant. */
function checkOpening(page: JsonNode, { definitions, problems }: Context): void {
  const blocks = (nodeAt(page, "blocks")?.items ?? [])
    .filter((node) => !isDraft(node))
    .map((node) => ({ node, type: textAt(node, "type") ?? "" }));
  const [first, second] = blocks.filter(({ type }) => !definitions.get(type)?.mayLead);
  if (!first || !second || !definitions.has(first.type)) return;
  if (openingIndex([first], definitions) === 0 || openingIndex([second], definitions) !== 0) return;
  const remarks = [...definitions]
    .filter(([, { mayLead, place }]) => mayLead && !place)
    .map(([type]) => type);
  const message = `With this block above it, the ${second.type} does not open the page, which shows its plain heading first.`;
  const hint = `Move this block below the ${second.type}, or make it a ${remarks.join(" or a ")}, which can stand above.`;
  problems.warn(first.node, message, hint);
}

export function checkBlockPlaces(context: Context): void {
  for (const page of [...context.content.pages.values(), ...context.content.stories.values()]) {
    if (page) for (const check of [checkFixed, checkOpening]) check(page, context);
  }
}
