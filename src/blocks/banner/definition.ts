import type { BlockDefinition } from "../../model/block-definition.ts";

const definition: BlockDefinition = { place: "opening" };

export default definition;
