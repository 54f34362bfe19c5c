import type { BlockDefinition } from "../../model/block-definition.ts";

const definition: BlockDefinition = { mayLead: true };

export default definition;
