import type { BlockDefinition } from "../../model/content/block-definition.ts";

export default { place: "opening" } satisfies BlockDefinition;
