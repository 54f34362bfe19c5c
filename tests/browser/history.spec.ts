// The rules at the top of navigator.ts. tests/engines takes the same journeys in Firefox and WebKit.
import type { Page } from "@playwright/test";
import { runs } from "../support/runs.ts";
import { historyJourneys, startSlowSite, walkAtRandom } from "./support/history-journeys.ts";
import { expect, holdBack, hydrated, mainScript, open, phone, scrollY, test } from "./support/test.ts";

let site: Awaited<ReturnType<typeof startSlowSite>>;
test.describe.configure({ mode: "default" });
test.beforeAll(async () => (site = await startSlowSite()));
test.afterAll(() => site.stop());
test.use({ viewport: phone, isMobile: true });
const desktop = { viewport: { width: 1366, height: 768 }, isMobile: false };

const walkerOn = (page: Page) => ({
  open: (address: string) => page.goto(address),
  click: (selector: string) => page.locator(selector).first().click(),
  evaluate: (expression: string) => page.evaluate(expression),
});

for (const [title, journey] of historyJourneys) test(title, ({ page }) => journey(walkerOn(page), site.url));

for (let seed = 1; seed <= runs(2, 4); seed++)
  test.describe(() => {
    if (seed % 2 === 0) test.use(desktop);
    test(
      `in random walk ${seed}, the address, the page and the focus agree`,
      { tag: "@property" },
      ({ page }) => walkAtRandom(walkerOn(page), site.url, seed, runs(50, 150)),
    );
  });

test.describe(() => {
  test.use(desktop);
  test("late scripts move a shared link's tab in no frame", async ({ page }) => {
    const release = await holdBack(page, mainScript);
    await page.goto(`${site.url}/services/water_testing#water-microbiology--legionella`);
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    await expect.poll(() => scrollY(page)).toBeGreaterThan(0);
    const tops = page.evaluate(async () => {
      const seen = new Set<number>();
      for (
        let framesLeft = 10;
        framesLeft > 0;
        framesLeft -= Number("ready" in document.documentElement.dataset)
      ) {
        seen.add(Math.round(document.querySelector(":target").getBoundingClientRect().top));
        await new Promise(requestAnimationFrame);
      }
      return [...seen];
    });
    release();
    expect(await tops).toHaveLength(1);
    await expect(page.getByRole("tab", { name: "Legionella spp", selected: true })).toBeInViewport();
  });
});

test("before the scripts come, Back has no dead step and another language keeps the tab", async ({
  page,
}) => {
  await open(page, `${site.url}/dna#paternity`);
  await page.locator("header .brand").click();
  await expect(page).toHaveURL(/home$/);
  await page
    .getByRole("button", { name: /^Read more/ })
    .first()
    .click();
  const release = await holdBack(page, mainScript);
  await page.reload();
  await page.evaluate(() => history.back());
  await expect(page).toHaveTitle(/^DNA/);
  await page.getByRole("link", { name: "Français" }).click();
  await expect(page).toHaveURL(/fr\/dna#paternity$/);
  release();
  await hydrated(page);
});

test("a key that is held down on the tabs writes the address less often than Safari allows", async ({
  page,
}) => {
  await open(page, `${site.url}/services/device`);
  await page.getByRole("tab").first().focus();
  const writes = await page.evaluate(async () => {
    let count = 0;
    addEventListener("replaceState", () => count++);
    for (let press = 0; press < 151; press++) {
      document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }),
      );
      await Promise.resolve();
    }
    return count;
  });
  expect(writes).toBeGreaterThan(10);
  expect(writes).toBeLessThan(100);
  await expect(page).toHaveURL(new RegExp(await page.getByRole("tab").nth(1).getAttribute("href")));
});
