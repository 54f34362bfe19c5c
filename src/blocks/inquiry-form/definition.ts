import type { BlockDefinition } from "../../model/content/block-definition.ts";

const definition: BlockDefinition = { shows: ["inquiry"] };

export default definition;
