import { nodeAt } from "../read/json-node.ts";
import type { Context } from "../resolve/context.ts";
import { fileSchemas } from "../schemas.ts";
import { blocksIn } from "../validate/shape.ts";

/** A second block of a type that is fixed to the window would cover the first. */
export function checkFixedBlocks({ content, definitions, problems }: Context): void {
  for (const page of content.pages.values()) {
    const met = new Set<string>();
    for (const [block, type] of page ? blocksIn(page, fileSchemas.page, definitions) : []) {
      if (definitions.get(type)?.place !== "fixed") continue;
      if (met.has(type)) problems.error(block, `This page has a ${type} already.`, "Delete one of the two.");
      else if (block.parent !== nodeAt(page, "blocks")) {
        problems.error(
          block,
          `A ${type} cannot stand inside a tab or a column.`,
          'Move it to the page\'s own "blocks".',
        );
      }
      met.add(type);
    }
  }
}
