import type { BlockDefinition } from "../../model/content/block-definition.ts";

export default { mayLead: true } satisfies BlockDefinition;
