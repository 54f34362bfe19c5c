import type { Page } from "@playwright/test";
import { expect, holdBack, hydrated, open, scrollY, stopClock, test } from "./support/test.ts";

const menuLink = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Main" }).getByRole("link", { name });
const footerLink = (page: Page, name: string) =>
  page.getByRole("contentinfo").getByRole("link", { name, exact: true });

test("a link changes the page without a reload, starts at the top, and sets title and focus", async ({
  page,
}) => {
  await open(page, "/home");
  let loads = 0;
  page.on("load", () => loads++);
  await footerLink(page, "Metrology").click();
  await expect(page).toHaveURL("/services/metrology");
  await expect(page).toHaveTitle(/^Metrology \| /);
  await expect(page.locator("h1")).toBeFocused();
  expect([await scrollY(page), loads]).toEqual([0, 0]);
});

test("Back and Forward restore the scroll position, the tabs and the open answers", async ({ page }) => {
  await open(page, "/services/water_testing");
  await page.getByRole("tab", { name: "Water Microbiology" }).click();
  await page.getByRole("tab", { name: "Legionella spp" }).click();
  await page.locator(".accordion summary").nth(2).click();
  await page.evaluate(() => scrollTo(0, 1100));
  await menuLink(page, "About Us").click();
  await expect(page).toHaveTitle(/About Us/);
  await page.evaluate(() => scrollTo(0, 700));

  await page.goBack();
  await expect(page.getByRole("tab", { selected: true })).toHaveText([
    "Water Microbiology",
    "Legionella spp",
  ]);
  await expect(page.locator(".accordion details").nth(2)).toHaveAttribute("open");
  expect(await scrollY(page)).toBe(1100);
  await page.goForward();
  await expect(page).toHaveTitle(/About Us/);
  expect(await scrollY(page)).toBe(700);

  await page.reload();
  await hydrated(page);
  await expect.poll(() => scrollY(page)).toBe(700);
  await page.goBack();
  await expect(page.getByRole("tab", { selected: true })).toHaveText([
    "Water Microbiology",
    "Legionella spp",
  ]);
  expect(await scrollY(page)).toBe(1100);
});

test("a page that is opened anew starts on its first tab", async ({ page }) => {
  await open(page, "/services/cosmetics#microbiological-test");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Microbiological Test");
  await menuLink(page, "Home").click();
  await expect(page).toHaveURL("/home");
  await footerLink(page, "Cosmetics").click();
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Challenge Test");
});

test("a page that asks for it scrolls to its top over one second", async ({ page }) => {
  await page.clock.install();
  await open(page, "/home");
  await stopClock(page);
  await footerLink(page, "Privacy Policy").click();
  await expect(page).toHaveTitle(/Privacy Policy/);
  const start = await scrollY(page);
  expect(start).toBeGreaterThan(500);
  await page.clock.runFor(500);
  expect((await scrollY(page)) / start).toBeCloseTo(0.5, 1);
  await page.clock.runFor(520);
  expect(await scrollY(page)).toBe(0);
});

test("the loading indicator shows only once a page is slow", async ({ page }) => {
  await page.clock.install();
  await open(page, "/home");
  await stopClock(page);
  const release = await holdBack(page, "**/assets/pages/about_us.json");
  const indicator = page.locator(".ball-scale-multiple");
  await menuLink(page, "About Us").click();
  await page.clock.runFor(200);
  await expect(indicator).toHaveCount(0);
  await page.clock.runFor(100);
  await expect(indicator).toBeVisible();
  await expect(page).toHaveURL("/home");
  release();
  await expect(page).toHaveTitle(/About Us/);
  await expect(indicator).toHaveCount(0);

  await menuLink(page, "Contact").click();
  await expect(page).toHaveTitle(/Contact Us/);
  await page.clock.runFor(1000);
  await expect(indicator).toHaveCount(0);
});

test("of two quick clicks, the last wins", async ({ page }) => {
  await open(page, "/home");
  const release = await holdBack(page, "**/assets/pages/about_us.json");
  await menuLink(page, "About Us").click();
  await menuLink(page, "Contact").click();
  await expect(page).toHaveURL("/contact");
  const late = page.waitForResponse("**/about_us.json");
  release();
  await (await late).finished();
  await page.locator(".accordion summary").first().click();
  await expect(page).toHaveURL("/contact");
  await page.goBack();
  await expect(page).toHaveURL("/home");
});

for (const saveData of [false, true]) {
  test(`hover, focus and touch ${saveData ? "fetch nothing when the visitor saves data" : "prefetch a page"}`, async ({
    page,
  }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "connection", { value: { saveData: value } }),
      saveData,
    );
    const fetched: string[] = [];
    page.on("request", (request) =>
      fetched.push(...(/assets\/pages\/(.+)\.json/.exec(request.url())?.slice(1) ?? [])),
    );
    await open(page, "/home");
    await menuLink(page, "About Us").hover();
    await menuLink(page, "Quality System").focus();
    await menuLink(page, "Contact").dispatchEvent("touchstart");
    await menuLink(page, "About Us").click();
    await expect(page).toHaveURL("/about_us");
    expect(fetched).toEqual(saveData ? ["about_us"] : ["about_us", "quality-system", "contact"]);
  });
}

test("a download is left to the browser", async ({ page }) => {
  await open(page, "/quality-system");
  const download = page.waitForEvent("download");
  await page.locator(".downloads a").first().click();
  expect((await download).suggestedFilename()).toMatch(/^[a-z-]+\.pdf$/);
  await expect(page).toHaveURL("/quality-system");
});

test("a click with Ctrl opens a new tab and leaves the page", async ({ page, context }) => {
  await open(page, "/home");
  const opened = context.waitForEvent("page");
  await menuLink(page, "About Us").click({ modifiers: ["ControlOrMeta"] });
  await expect(await opened).toHaveURL("/about_us");
  await expect(page).toHaveURL("/home");
});
