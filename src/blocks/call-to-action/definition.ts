import type { BlockDefinition } from "../../model/content/block-definition.ts";

// It only points at other pages.
export default { searchedAs: () => undefined } satisfies BlockDefinition;
