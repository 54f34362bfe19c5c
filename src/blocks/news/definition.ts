import type { BlockDefinition } from "../../model/block-definition.ts";

const definition: BlockDefinition = { shows: ["news"] };

export default definition;
