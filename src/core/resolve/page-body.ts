import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { Page } from "../../model/content/content.generated.ts";
import type { PageBody, Resolved } from "../../model/content/fields.ts";
import { ownTest } from "../lab/facts.ts";

export function bodyOf(route: string, page: Resolved<Page>, definitions: BlockDefinitions): PageBody {
  const { title, heading = title, description, picture, otherNames, blocks, draft, from, until } = page;
  const facts = ownTest(page, definitions);
  return { route, title, heading, description, picture, ...facts, otherNames, blocks, draft, from, until };
}

/** Which of a page's blocks takes the place of its heading. Only remarks can stand above it. */
export function openingIndex(blocks: { type: string }[], definitions: BlockDefinitions): number | undefined {
  const index = blocks.findIndex(({ type }) => !definitions.get(type)?.mayLead);
  return definitions.get(blocks[index]?.type ?? "")?.place === "opening" ? index : undefined;
}

/** The host page has its own opening, and its own blocks fixed to the window. */
export function asEmbedded(body: PageBody, definitions: BlockDefinitions): PageBody {
  const opening = openingIndex(body.blocks, definitions);
  const blocks = body.blocks.filter(
    ({ type }, index) => index !== opening && definitions.get(type)?.place !== "fixed",
  );
  return { ...body, blocks };
}
