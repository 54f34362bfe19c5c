import type { BlockDefinition } from "../../model/block-definition.ts";

const definition: BlockDefinition = { shows: ["inquiry"] };

export default definition;
