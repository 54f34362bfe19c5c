import { shippedBlocks } from "../../src/blocks/definitions.generated.ts";
import {
  blockField,
  type ResolvedField,
  innerFields,
  fieldText,
} from "../../src/core/site/resolved-fields.ts";
import type { ResolvedBlock } from "../../src/model/content/fields.ts";

const textsOf = (field: ResolvedField): string[] =>
  field.kind === "embed"
    ? []
    : [fieldText(field) ?? innerFields(field, shippedBlocks).flatMap(textsOf)].flat();

/** A block's wording, without that of the pages that it embeds. */
export const visibleTexts = (block: ResolvedBlock): string[] => textsOf(blockField(block, shippedBlocks));
