import type { BlockDefinition } from "../../model/content/block-definition.ts";

export default { shows: ["tests", "labels"] } satisfies BlockDefinition;
