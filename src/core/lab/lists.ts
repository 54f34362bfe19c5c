import type { BlockDefinitions, SharedPart } from "../../model/content/block-definition.ts";
import type { PageBody, ResolvedBlock } from "../../model/content/fields.ts";
import { wordsAt } from "../../model/content/json.ts";
import { kindOf } from "../schema/schemas.ts";
import { anyShows, shownBlocks, unembeddedBlocks } from "../site/resolved-fields.ts";

/** Which lists of tests a page has. */
interface PageLists {
  hasCatalogue: boolean;
  hasScope: boolean;
  /** The sectors whose rows it lists, and those of them that it does not owe to a page in a tab. */
  shownSectors: string[];
  ownSectors: string[];
  /** The first catalogue, or with none the first block of each sector. */
  linkedLists: string[];
}

export function listsOn({ blocks }: PageBody, definitions: BlockDefinitions): PageLists {
  const shown = shownBlocks(blocks, definitions);
  const firstShowing = (part: SharedPart): ResolvedBlock | undefined =>
    shown.find(({ type }) => anyShows([type], part, definitions));
  const namesSector = (block: ResolvedBlock): boolean =>
    kindOf(definitions.get(block.type)?.schema.properties?.sector ?? {}) === "sectorTabs" &&
    "sector" in block;
  const bySector = (some: ResolvedBlock[]): Map<string, string> =>
    new Map(
      some
        .filter(namesSector)
        .toReversed()
        .map((block) => [wordsAt(block, "sector"), block.id]),
    );
  const [catalogue, sectors] = [firstShowing("tests"), bySector(shown)];
  return {
    hasCatalogue: catalogue !== undefined,
    hasScope: firstShowing("scope") !== undefined,
    shownSectors: [...sectors.keys()],
    ownSectors: [...bySector(unembeddedBlocks(blocks, definitions)).keys()],
    linkedLists: catalogue ? [catalogue.id] : [...sectors.values()],
  };
}
