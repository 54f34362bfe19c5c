import type { BlockDefinition } from "../../model/content/block-definition.ts";
import type { BlockOf } from "../../model/content/fields.ts";

export default {
  shows: ["inquiry"],
  // By its heading, and not by its labels or its thanks.
  searchedAs: ({ form: { name, title }, ...block }) => ({
    title,
    ...block,
    form: { name, title: "", fields: [] },
  }),
} satisfies BlockDefinition<BlockOf<"form">>;
