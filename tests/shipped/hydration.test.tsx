import { expect, test } from "vitest";
import { hydrationWarnings } from "../support/hydration.tsx";
import { siteOf } from "../support/content.ts";
import { shippedContent } from "./content.ts";

const site = await siteOf(shippedContent);

test.each([...site.pages.keys()])(
  "%s hydrates with no warning from React, whatever the address holds",
  async (route) => {
    expect(await hydrationWarnings(site, route)).toEqual([]);
  },
);
