import type { BlockDefinition } from "../../model/content/block-definition.ts";

// It only points at other pages.
const definition: BlockDefinition = { searchedAs: () => undefined };

export default definition;
