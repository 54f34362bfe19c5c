import type { Page } from "@playwright/test";
import { expect, open, phone, scrollY, test } from "./support/test.ts";

test.use({ viewport: phone, hasTouch: true });

const readMore = (page: Page) => page.getByRole("button", { name: /^Read more/ }).first();

const layers = {
  "an overlay": { opener: readMore, shown: (page: Page) => page.getByRole("dialog") },
  "the search": {
    opener: (page: Page) => page.getByRole("button", { name: "Search" }),
    shown: (page: Page) => page.getByRole("dialog"),
  },
  "the phone menu": {
    opener: (page: Page) => page.locator(".compact-menu > summary"),
    shown: (page: Page) => page.getByRole("navigation", { name: "Menu" }),
  },
};

const isOnLayerEntry = (page: Page) => page.evaluate(() => history.state?.isLayer === true);

async function reachHome(page: Page) {
  await open(page, "/quality-system");
  await page.locator("header .brand").click();
  await expect(page).toHaveURL("/home");
}

for (const [name, { opener, shown }] of Object.entries(layers)) {
  test(`Back closes ${name}, and neither Escape nor a link in it leaves a step behind`, async ({ page }) => {
    await reachHome(page);
    for (const close of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
      await opener(page).click();
      await expect.poll(() => isOnLayerEntry(page)).toBe(true);
      const position = await scrollY(page);
      await close();
      await expect(shown(page)).toBeHidden();
      await expect.poll(() => isOnLayerEntry(page)).toBe(false);
      await expect(page).toHaveURL("/home");
      expect(await scrollY(page)).toBe(position);
    }

    await opener(page).click();
    if (name === "the search") await page.getByRole("combobox").fill("paternity");
    await shown(page).locator("a:visible, [role=option]").filter({ hasNotText: "Home" }).first().click();
    await expect(page).not.toHaveURL("/home");
    await page.goBack();
    await expect(page).toHaveURL("/home");
    await expect(shown(page)).toBeHidden();
    await page.goBack();
    await expect(page).toHaveTitle(/^Quality System/);
  });
}

test("a double click on Read more leaves the overlay open", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page, "/home");
  await readMore(page).dblclick({ delay: 30 });
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a double tap adds to the quotation once, and the toast always agrees with the list", async ({
  page,
  context,
}) => {
  await open(page, "/paternity");
  const button = page.locator(".test-panel button");
  await button.scrollIntoViewIfNeeded();
  const { x = 0, y = 0 } = (await button.boundingBox()) ?? {};
  const input = await context.newCDPSession(page);
  // With times of their own, the taps are as close on a slow machine.
  const start = Date.now() / 1000;
  for (const [step, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + 60, y: y + 20 }] : [];
    await input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step * 0.06 });
  }
  await expect(button).toHaveText("In your quotation");
  for (const said of [/was removed$/, /is in your quotation$/]) {
    await button.press("Enter");
    await expect(page.locator(".toast")).toHaveText([said]);
  }
});

test("a page of the brochure opens large enough to read", async ({ page }) => {
  await open(page, "/nipt");
  await page
    .getByRole("link", { name: /Enlarge/ })
    .first()
    .tap();
  const picture = page.getByRole("dialog").getByRole("img");
  expect((await picture.boundingBox())?.width).toBeGreaterThan(700);
  await expect(page.getByRole("button", { name: "Close" })).toBeInViewport();
  await page.goBack();
  await expect(picture).toHaveCount(0);
});
