import { expect, open, scrollY, test } from "./support/test.ts";

/** What a window of 1280 × 800 has room for. */
const zoomedTo = (percent: number) => ({ width: 128_000 / percent, height: 80_000 / percent });

test("after Back, the focus is on the link that was followed, or else on what is in view", async ({
  page,
}) => {
  await open(page, "/services");
  const link = page.locator(".test-card .cover-link").last();
  await link.press("Enter");
  await expect(page).not.toHaveURL("/services");
  await page.goBack();
  await expect(link).toBeFocused();

  const position = await scrollY(page);
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Contact" }).click();
  await expect(page).toHaveTitle(/^Contact/);
  await page.goBack();
  await expect(page.locator("main :focus")).toBeInViewport();
  await page.keyboard.press("Tab");
  expect(Math.abs((await scrollY(page)) - position)).toBeLessThan(400);
});

test("Show all tests hands the focus to the first filter", async ({ page }) => {
  await open(page, "/services?sector=water");
  await page.getByRole("button", { name: "Show all tests" }).press("Enter");
  await expect(page.getByLabel("Sector")).toBeFocused();
});

test("at 200 %, the focus goes along with the banner's slides", async ({ page }) => {
  await page.setViewportSize(zoomedTo(200));
  await open(page, "/home");
  await expect(page.locator(".banner .slide:first-child[style]")).toHaveCount(1);
  const slides = page.locator(".banner .slide");
  await slides.first().getByRole("link").focus();
  for (const [key, at] of [
    ["ArrowRight", 1],
    ["ArrowLeft", 0],
    ["ArrowLeft", -1],
  ] as const) {
    await page.keyboard.press(key);
    await expect(slides.nth(at).getByRole("link")).toBeFocused();
    await expect(slides.nth(at).getByRole("link")).toBeInViewport({ ratio: 0.99 });
  }
});

for (const percent of [100, 400]) {
  test(`at ${percent} %, the top bar's links come into view with the focus`, async ({ page }) => {
    await page.setViewportSize(zoomedTo(percent));
    await open(page, "/home");
    await page.evaluate(() => scrollTo(0, 1500));
    await page.locator("header .brand").focus();
    for (const _link of ["last", "one before"]) {
      await page.keyboard.press("Shift+Tab");
      await expect(page.locator(".top-bar :focus")).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("at 400 %, an overlay opens at its title and its close icon", async ({ page }) => {
  await page.setViewportSize(zoomedTo(400));
  await open(page, "/home");
  await page
    .getByRole("button", { name: /^Read more/ })
    .first()
    .press("Enter");
  await expect(page.getByRole("dialog").getByRole("heading")).toBeInViewport();
  await expect(page.getByRole("button", { name: "Close" })).toBeInViewport({ ratio: 1 });
});
