import type { BlockDefinition } from "../../model/content/block-definition.ts";

const definition: BlockDefinition = { place: "fixed", mayLead: true, searchedAs: () => undefined };

export default definition;
