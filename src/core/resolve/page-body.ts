import type { BlockDefinitions } from "../../model/block-definition.ts";
import type { Page } from "../../model/content.generated.ts";
import type { PageBody, Resolved } from "../../model/fields.ts";
import { ownTest } from "../lab/facts.ts";

export function bodyOf(route: string, page: Resolved<Page>, definitions: BlockDefinitions): PageBody {
  const { title, heading = title, description, picture, otherNames, blocks } = page;
  return { route, title, heading, description, picture, ...ownTest(page, definitions), otherNames, blocks };
}

/** The host page has its own opening, and its own blocks fixed to the window. */
export function asEmbedded(body: PageBody, definitions: BlockDefinitions): PageBody {
  const blocks = body.blocks.filter(({ type }, index) => {
    const place = definitions.get(type)?.place;
    return !place || (place === "opening" && index > 0);
  });
  return { ...body, blocks };
}
