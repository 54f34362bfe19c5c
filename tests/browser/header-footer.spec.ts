import { expectAccessible } from "./support/axe.ts";
import { expect, open, phone, scrollY, stopClock, test } from "./support/test.ts";

test("the desktop menu shows from 1200 px, the phone link below it, and phone styles below 768 px", async ({
  page,
}) => {
  await open(page, "/home");
  const parts = [".desktop-menu", ".compact-menu", ".phone-link", ".banner .slide-controls"];
  const shownAt = async (width: number) => {
    await page.setViewportSize({ width, height: 800 });
    return Promise.all(parts.map((part) => page.locator(part).isVisible()));
  };
  expect(await shownAt(1200)).toEqual([true, false, false, false]);
  expect(await shownAt(1199)).toEqual([false, true, true, false]);
  expect(await shownAt(768)).toEqual([false, true, true, false]);
  expect(await shownAt(767)).toEqual([false, true, true, true]);
  await expect(page.locator(".phone-link")).toHaveAttribute("href", /^tel:\+?\d+$/);
});

test("a dropdown closes on Escape, on a click outside, on tabbing away and on navigation", async ({
  page,
}) => {
  await open(page, "/home");
  const menu = page.getByRole("navigation", { name: "Main" });
  const [summary, link] = [
    menu.locator("summary", { hasText: "Our Tests" }),
    menu.getByRole("link", { name: "Metrology" }),
  ];

  await summary.press("Enter");
  await expect(link).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await expect(link).toBeHidden();
  await expect(summary).toBeFocused();

  for (const close of [
    () => page.locator("h1").click(),
    () => page.keyboard.press("Shift+Tab"),
    () => menu.getByText("Our Services").click(),
    () => link.click(),
  ]) {
    await summary.click();
    await expect(link).toBeVisible();
    await close();
    await expect(link).toBeHidden();
  }
  await expect(page).toHaveURL("/services/metrology");
});

test.describe("on a phone", () => {
  test.use({ viewport: phone, hasTouch: true });

  test("the menu opens by touch, and closes on Escape, outside and on navigation", async ({ page }) => {
    await open(page, "/home");
    const [button, menu] = [
      page.locator(".compact-menu > summary"),
      page.getByRole("navigation", { name: "Menu" }),
    ];
    for (const close of [() => page.keyboard.press("Escape"), () => page.touchscreen.tap(200, 780)]) {
      await button.tap();
      await expect(menu).toBeVisible();
      await close();
      await expect(menu).toBeHidden();
    }
    await button.tap();
    await menu.getByText("Our Tests").tap();
    await expectAccessible(page);
    await menu.getByRole("link", { name: "DNA" }).tap();
    await expect(page).toHaveURL("/services/dna");
    await expect(menu).toBeHidden();
  });
});

test("the current page is marked, and so is the dropdown that holds it", async ({ page }) => {
  await open(page, "/about_us");
  await expect(page.locator(".desktop-menu [aria-current]")).toHaveText(["About Us"]);
  await page.getByRole("contentinfo").getByRole("link", { name: "Cosmetics" }).click();
  await expect(page.locator(".desktop-menu [aria-current]")).toHaveText(["Our Tests", "Cosmetics"]);
  await expect(page.locator(".desktop-menu [aria-current=page]")).toHaveText(["Cosmetics"]);
});

test("the footer gives the visitor's year", async ({ page }) => {
  await page.clock.setFixedTime("2031-06-01T12:00:00Z");
  await open(page, "/home");
  await expect(page.getByRole("contentinfo")).toContainText("© 2031");
});

test("back to top takes one second", async ({ page }) => {
  await page.clock.install();
  await open(page, "/about_us");
  const link = page.getByRole("link", { name: "Back to top" });
  await link.scrollIntoViewIfNeeded();
  await stopClock(page);
  const start = await scrollY(page);
  await link.click();
  await page.clock.runFor(500);
  expect((await scrollY(page)) / start).toBeCloseTo(0.5, 1);
  await page.clock.runFor(400);
  expect(await scrollY(page)).toBeGreaterThan(0);
  await page.clock.runFor(120);
  expect(await scrollY(page)).toBe(0);
  await expect(page.locator("h1")).toBeFocused();
});

test("with reduced motion, back to top is instant and carousels start paused", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await open(page, "/about_us");
  await expect(page.getByRole("button", { name: "Play the slides" })).toHaveCount(3);
  await stopClock(page);
  await page.getByRole("link", { name: "Back to top" }).click();
  expect(await scrollY(page)).toBe(0);
});

test("the skip link comes first and leads past the header", async ({ page }) => {
  await open(page, "/home");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test("focus is visible, and the header never hides it", async ({ page }) => {
  await open(page, "/contact");
  await page.getByRole("link", { name: "Back to top" }).focus();
  let stops = 0;
  while (stops++ < 60 && (await page.locator("header :focus").count()) === 0) {
    const { top, outline } = await page.locator(":focus").evaluate((element) => ({
      top:
        element.getBoundingClientRect().top -
        (document.querySelector("header")?.getBoundingClientRect().bottom ?? 0),
      outline: getComputedStyle(element).outlineStyle,
    }));
    expect(top).toBeGreaterThanOrEqual(0);
    if (stops > 1) expect(outline).toBe("solid");
    await page.keyboard.press("Shift+Tab");
  }
  expect(stops).toBeGreaterThan(30);
});

test.describe("far from Mauritius", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  for (const [now, status] of [
    ["2027-03-03T05:00:00Z", "Open now"],
    ["2027-03-06T05:00:00Z", "Opens Monday 07:00"],
  ]) {
    test(`at ${now} the laboratory's clock says "${status}"`, async ({ page }) => {
      await page.clock.setFixedTime(String(now));
      await open(page, "/contact");
      await expect(page.locator("main .open-now")).toHaveText(String(status));
    });
  }
});
