import { shippedBlocks } from "../../src/blocks/definitions.generated.ts";
import { blockField, type Field, innerFields, wordsOf } from "../../src/core/walk.ts";
import type { ResolvedBlock } from "../../src/model/fields.ts";

const textsOf = (field: Field): string[] =>
  field.kind === "embed" ? [] : [wordsOf(field) ?? innerFields(field, shippedBlocks).flatMap(textsOf)].flat();

/** A block's wording, without that of the pages that it embeds. */
export const visibleTexts = (block: ResolvedBlock): string[] => textsOf(blockField(block, shippedBlocks));
