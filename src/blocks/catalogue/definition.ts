import type { BlockDefinition } from "../../model/content/block-definition.ts";

const definition: BlockDefinition = { shows: ["tests", "labels"] };

export default definition;
