import type { BlockDefinition } from "../../model/block-definition.ts";

const definition: BlockDefinition = { shows: ["tests", "labels"] };

export default definition;
