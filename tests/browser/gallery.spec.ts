import { shippedBlocks } from "../../src/blocks/definitions.generated.ts";
import { onlyPages } from "../support/only-pages.ts";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/preview.ts";
import { expect, open, phone } from "./support/test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"], reducedMotion: "reduce" });

test("the gallery shows every example beside its JSON, in the site's colours, and passes axe", async ({
  page,
  preview,
}) => {
  const { url, edit } = await preview(onlyPages(["/bioburden"]));
  await open(page, `${url}/_blocks`);
  const entryOf = (type: string) => page.locator(`#gallery_${type}`);

  for (const [type, { schema }] of shippedBlocks) {
    const { description = "", examples = [] } = schema;
    await expect(entryOf(type)).toContainText(description);
    const shown = await entryOf(type).locator(".gallery-json pre").allTextContents();
    expect(shown.map((json) => JSON.parse(json))).toEqual(examples);
    // What it suggests depends on the address, and may be nothing.
    if (type === "suggestions") continue;
    await expect(entryOf(type).locator(".gallery-stage > :visible"), type).toHaveCount(examples.length);
  }
  await expect(page.locator(".block-failed")).toHaveCount(0);
  for (const size of [phone, { width: 1280, height: 800 }]) {
    await page.setViewportSize(size);
    await expectAccessible(page);
  }

  await page.getByRole("navigation").getByRole("link", { name: "image", exact: true }).click();
  await expect(entryOf("image").locator("img")).not.toHaveJSProperty("naturalWidth", 0);
  await entryOf("image").getByRole("button", { name: "Copy" }).click();
  await expect(entryOf("image").getByRole("button")).toHaveText("Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.parse(copied)).toEqual(shippedBlocks.get("image")?.schema.examples?.[0]);

  edit("site.json", "#0b3a53", "#401020");
  await expect(page.locator("h1")).toHaveCSS("color", "rgb(64, 16, 32)");
  await expect(entryOf("image")).toBeInViewport();

  await entryOf("catalogue")
    .getByRole("link", { name: /^Bioburden/ })
    .click();
  await expect(page.locator("h1")).toContainText("Bioburden");
});
