import type { BlockDefinition } from "../../model/content/block-definition.ts";

export default { shows: ["inquiry"] } satisfies BlockDefinition;
