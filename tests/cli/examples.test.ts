import { expect, test } from "vitest";
import { loadRenderer } from "../../src/app/prerender-entry.tsx";
import { exampleDrawing } from "../../src/build/package-files.ts";
import { examplesRoute, withExamples } from "../../src/core/schema/examples.ts";
import { memorySource } from "../../src/core/read/file-source.ts";
import { loadSite } from "../../src/core/load-site.ts";
import { shippedBlocks } from "../../src/blocks/definitions.generated.ts";
import { nodeHost as host } from "../../src/build/node-host.ts";
import { bakery } from "../support/bakery.ts";

// On another business's site, so that no example can lean on the shipped content.
const { site, problems } = await loadSite(
  withExamples(memorySource(bakery()), shippedBlocks, exampleDrawing()),
  {
    definitions: shippedBlocks,
    host,
  },
);
const news = [{ created: "2025-03-05", title: "News", link: "https://example.com/" }];
const render = await loadRenderer();

test("the examples have no mistake and earn no warning", () => {
  expect(problems.filter(({ message }) => !message.startsWith("No link leads"))).toEqual([]);
});

test.each([...shippedBlocks.keys()])("each example of %s renders", (type) => {
  const page = site?.pages.get(examplesRoute);
  if (!site || !page) throw new Error("The examples did not load.");
  const blocks = page.blocks.filter((block) => block.type === type);
  expect(blocks.length).toBeGreaterThan(0);
  expect(blocks).toHaveLength(shippedBlocks.get(type)?.schema.examples?.length ?? 0);
  for (const block of blocks) {
    const html = render({
      site: { ...site.shared, build: "test" },
      page: { ...page, blocks: [block], news },
    });
    expect(html).toContain(` id="${block.id}"`);
  }
});
