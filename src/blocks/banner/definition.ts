import type { BlockDefinition } from "../../model/content/block-definition.ts";

const definition: BlockDefinition = { place: "opening" };

export default definition;
