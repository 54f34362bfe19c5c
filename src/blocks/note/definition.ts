import type { BlockDefinition } from "../../model/content/block-definition.ts";

const definition: BlockDefinition = { mayLead: true };

export default definition;
