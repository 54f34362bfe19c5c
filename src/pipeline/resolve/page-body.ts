import { ownTabs } from "../../model/blocks.ts";
import type { Page } from "../../model/content.generated.ts";
import type { PageBody, Resolved, TestFacts } from "../../model/fields.ts";

function factsOf({ test, heading, title, blocks }: Resolved<Page>): TestFacts | undefined {
  if (!test) return undefined;
  const standards = [test, ...ownTabs(blocks).map((tab) => tab.test)].flatMap(
    (facts) => facts?.standards ?? [],
  );
  return { ...test, name: test.name ?? heading ?? title, standards: [...new Set(standards)] };
}

export function bodyOf(route: string, page: Resolved<Page>): PageBody {
  const { title, heading = title, description, picture, otherNames, blocks } = page;
  return { route, title, heading, description, picture, test: factsOf(page), otherNames, blocks };
}

/** The host page has the one sticker and the one opening banner. */
export function asEmbedded(body: PageBody): PageBody {
  const isFrame = (type: string, index: number): boolean =>
    type === "sticker" || (type === "banner" && index === 0);
  return { ...body, blocks: body.blocks.filter(({ type }, index) => !isFrame(type, index)) };
}
