import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onlyPages } from "../support/only-pages.ts";
import { addOwnBlock, useOwnBlock } from "../support/own-block.ts";
import { test } from "./support/preview.ts";
import { expect, open } from "./support/test.ts";

test("a site's own block is prerendered, hydrated and searched, and its frame is allowed", async ({
  page,
  ownSite,
}) => {
  const site = await ownSite({ pages: ["/germs"], byCommand: true });
  addOwnBlock(join(site.folder, ".."));
  await site.deploy({});
  const html = await (await page.request.get(`${site.url}/own`)).text();
  expect(html).toContain("<strong>Example Labs</strong>");
  await useOwnBlock(page, site.url);
});

test("the preview takes up a new block, and each change to it, without a restart", async ({
  page,
  preview,
}) => {
  const { url, content } = await preview(onlyPages(["/germs"]));
  await open(page, `${url}/_blocks`);
  addOwnBlock(join(content, ".."));
  await expect(page.locator("#gallery_spoiler").getByRole("button", { name: "Show it" })).toBeVisible();
  const component = join(content, "../blocks/spoiler/spoiler.tsx");
  writeFileSync(component, readFileSync(component, "utf8").replace("Under cover", "Under cover still"));
  await expect(page.locator("#gallery_spoiler")).toContainText("Under cover still");
  await useOwnBlock(page, url);
});
