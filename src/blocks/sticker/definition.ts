import type { BlockDefinition } from "../../model/block-definition.ts";

const definition: BlockDefinition = { place: "fixed", searchedAs: () => undefined };

export default definition;
