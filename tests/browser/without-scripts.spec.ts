import { expect, phone, routes, test } from "./support/test.ts";

test.use({ javaScriptEnabled: false });

/** Runs in the page. One call, as each locator would first load its own script into the page. */
function readingFaults() {
  // oxlint-disable consistent-function-scoping -- only this function's own text reaches the page
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  const isShown = (element: Element) => {
    const { width, height } = element.getBoundingClientRect();
    return element.checkVisibility({ visibilityProperty: true }) && width > 0 && height > 0;
  };
  const hidden = all("[role=tabpanel], .slide:not([inert]), .overlay-points").filter(
    (each) => !isShown(each),
  );
  const dead = all("button[type=button]").filter(isShown);
  return {
    panels: all("[role=tabpanel]").length,
    faults: [...hidden, ...dead].map(({ outerHTML }) => outerHTML.slice(0, 200)),
  };
}

test("every tab's text and every slide can be read on every page, and no button shows", async ({ page }) => {
  let allPanels = 0;
  for (const route of routes) {
    await page.goto(route);
    const { panels, faults } = await page.evaluate(readingFaults);
    expect(faults, route).toEqual([]);
    allPanels += panels;
  }
  expect(allPanels).toBeGreaterThan(50);
});

test("the content's news is there, and with none there is no section", async ({ page, ownSite }) => {
  await page.goto("/home");
  await expect(page.locator(".news-card")).toHaveCount(3);
  const site = await ownSite({ pages: ["/home"], files: { "news.json": '{ "items": [] }' } });
  await page.goto(`${site.url}/home`);
  await expect(page.getByText("Latest News")).toHaveCount(0);
});

test("an answer opens", async ({ page }) => {
  await page.goto("/contact");
  const question = page.locator(".accordion details").first();
  await expect(question.locator(".prose")).toBeHidden();
  await question.locator("summary").click();
  await expect(question.locator(".prose")).toBeVisible();
});

test("the desktop menu works", async ({ page }) => {
  await page.goto("/home");
  const menu = page.getByRole("navigation", { name: "Main" });
  await menu.getByText("Our Tests").click();
  await menu.getByRole("link", { name: "Cosmetics" }).click();
  await expect(page).toHaveURL("/services/cosmetics");
});

test("the phone menu works", async ({ page }) => {
  await page.setViewportSize(phone);
  await page.goto("/home");
  await page.locator(".compact-menu > summary").click();
  const menu = page.getByRole("navigation", { name: "Menu" });
  await menu.getByText("Our Services").click();
  await menu.getByRole("link", { name: "Genetic Counselling" }).click();
  await expect(page).toHaveURL("/services/genetic-counselling");
});
