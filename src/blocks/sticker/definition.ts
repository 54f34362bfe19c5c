import type { BlockDefinition } from "../../model/content/block-definition.ts";

export default { place: "fixed", mayLead: true, searchedAs: () => undefined } satisfies BlockDefinition;
