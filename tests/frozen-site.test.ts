import { expect, test } from "vitest";
import { shippedBlocks } from "../src/blocks/definitions.generated.ts";
import { ownBlocks } from "../src/core/site/resolved-fields.ts";
import { visibleTexts } from "./support/visible-texts.ts";
import { frozenContent, siteOf } from "./support/content.ts";

const { pages } = await siteOf(frozenContent());
const blocksOf = (route, type) =>
  ownBlocks(pages.get(route).blocks, shippedBlocks).filter((block) => block.type === type);

const publishedRoutes =
  `home about_us quality-system contact privacy_policy legal_terms services services/device
  services/cosmetics services/water_testing services/clean_zone services/metrology services/dna services/distribution
  services/genetic-counselling services/blood-analysis bioburden sterility bacterial bisterility germs particulate
  challengetest microbiological waterchemistry watermicrobiology cleanroom bsc surface air iso decontamination origene
  water-test-kits nipt dna hereditary paternity genetic microbiome`
    .split(/\s+/)
    .map((name) => `/${name}`);

test("each of the 40 published addresses is a page, or redirects to one", async () => {
  const { redirects } = await siteOf(frozenContent());
  expect(publishedRoutes).toHaveLength(40);
  expect(publishedRoutes.filter((route) => !pages.has(redirects[route] ?? route))).toEqual([]);
});

test.each([
  ["/services/device", 6],
  ["/services/cosmetics", 2],
  ["/services/water_testing", 2],
  ["/services/clean_zone", 6],
  ["/services/distribution", 2],
  ["/dna", 4],
])("%s shows at least %i pages in its tabs", (route, count) => {
  expect(blocksOf(route, "tabs")[0].tabs.filter((tab) => tab.page).length).toBeGreaterThanOrEqual(count);
});

test("no long passage is repeated from one page to another", () => {
  const passages = [...pages.values()]
    .flatMap((page) => page.blocks.filter((block) => !block.faq).flatMap(visibleTexts))
    .filter((text) => text.length > 120);
  expect(passages.length).toBeGreaterThan(100);
  expect(passages.filter((text, index) => passages.indexOf(text) !== index)).toEqual([]);
});
