import { expect, test } from "vitest";
import { hydrationWarnings } from "../support/hydration.tsx";
import { frozenContent, siteOf } from "../support/content.ts";

const site = await siteOf(frozenContent());

test.each([...site.pages.keys()])(
  "%s hydrates with no warning from React, whatever the address holds",
  async (route) => {
    expect(await hydrationWarnings(site, route)).toEqual([]);
  },
);
