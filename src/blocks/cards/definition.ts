import type { BlockDefinition } from "../../model/content/block-definition.ts";
import type { BlockOf } from "../../model/content/fields.ts";

export default {
  // A card that points at another page is left to that page.
  searchedAs: (block) => ({ ...block, cards: block.cards.filter(({ link }) => !link) }),
} satisfies BlockDefinition<BlockOf<"cards">>;
