import type { BlockDefinition } from "../../model/content/block-definition.ts";

const definition: BlockDefinition = { shows: ["news"] };

export default definition;
