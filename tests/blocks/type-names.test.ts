import { expect, test } from "vitest";
import { shippedBlocks } from "../../src/blocks/definitions.generated.ts";
import { contentSecurityPolicy } from "../../src/build/output/security-policy.ts";
import { structuredData } from "../../src/build/output/structured-data.ts";
import { compareSites } from "../../src/core/changes/compare.ts";
import { searchIndex } from "../../src/core/site/search-index.ts";
import { frozenContent, frozenText, load, pageWith, siteOf, textOf } from "../support/content.ts";

const typeField = /("type": ?")([A-Za-z-]+)"/g;

/** All that the engine makes of a site, with each block type renamed in the content and in its definition. */
async function outcome(rename: (type: string) => string) {
  const definitions = new Map(
    [...shippedBlocks].map(([type, { schema, ...definition }]) => {
      const properties = { ...schema.properties, type: { const: rename(type) } };
      return [rename(type), { ...definition, schema: { ...schema, properties } }];
    }),
  );
  const options = { definitions, settings: { VIDEO_URL: "https://videos.example.com/1" } };
  function renamed(overrides = {}) {
    const files = frozenContent(overrides);
    for (const path of Object.keys(files).filter((each) => each.endsWith(".json"))) {
      files[path] = textOf(files, path).replace(typeField, (_, name, type) => `${name}${rename(type)}"`);
    }
    return files;
  }
  const site = await siteOf(renamed(), options);
  const relabelled = { "labels.json": frozenText("labels.json").replace("Back to top", "Up") };
  const sticker = { type: "sticker", text: "A" };
  const result = {
    pages: [...site.pages.values()].map((page) => [page, structuredData(page, site)]),
    sharePictures: [...site.sharePictures],
    search: searchIndex(site),
    policy: contentSecurityPolicy(site, "", ""),
    changes: compareSites(site, await siteOf(renamed(relabelled), options)).routes,
    problems: (await load(renamed({ "pages/a.json": pageWith([sticker, sticker]) }), options)).problems,
  };
  return JSON.parse(JSON.stringify(result).toLowerCase());
}

test("nothing that loads, checks, searches or compares a site knows a block by its type", async () => {
  // Capitals, because a block with no title takes its id from its type.
  expect(await outcome((type) => type.toUpperCase())).toEqual(await outcome((type) => type));
});
