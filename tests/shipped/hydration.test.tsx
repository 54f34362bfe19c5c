import { expect, test } from "vitest";
import { inEachLanguage, prefixOf } from "../../src/core/site/loaded-site.ts";
import { hydrationWarnings } from "../support/hydration.tsx";
import { siteOf } from "../support/content.ts";
import { shippedContent } from "./content.ts";

const site = await siteOf(shippedContent);

const pages = inEachLanguage(site).flatMap((each) =>
  [...each.pages.keys()].map((route) => [prefixOf(each) + route, each, route] as const),
);

test.each(pages)(
  "%s hydrates with no warning from React, whatever the address holds",
  async (_, each, route) => {
    expect(await hydrationWarnings(each, route)).toEqual([]);
  },
);
