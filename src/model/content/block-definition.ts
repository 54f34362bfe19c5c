import type { Site } from "./content.generated.ts";
import type { Resolved, ResolvedBlock } from "./fields.ts";
import type { Schema } from "./schema.ts";

/** What a block can show besides its own fields. */
export type SharedPart = "site" | "labels" | "inquiry" | "news" | "tests" | "scope";

/** What a block's schema cannot say. Most blocks need none, and no visitor loads it. */
export interface BlockDefinition<Block = ResolvedBlock> {
  /**
   * "opening": at the top of a page it stands for the heading, on the brand colour.
   * "fixed": it is fixed to the window, so a page has one at most.
   * A page that is shown in a tab leaves both behind.
   */
  place?: "opening" | "fixed";
  /** A remark that can stand above a page's opening, which then still opens the page. */
  mayLead?: boolean;
  shows?: SharedPart[];
  /** The block as the search should read it, or nothing to leave it out. */
  searchedAs?(block: Block): Block | undefined;
  /** Words that it shows from site.json, for the search. */
  alsoFoundBy?(site: Resolved<Site>): string[];
}

/** Every block type that a site may use. */
export type BlockDefinitions = ReadonlyMap<string, BlockDefinition & { schema: Schema }>;
