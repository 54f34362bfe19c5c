import { expect, phone, routes, test } from "./support/test.ts";

test.use({ javaScriptEnabled: false });

test("every tab's text and every slide can be read on every page", async ({ page }) => {
  let panels = 0;
  for (const route of routes) {
    await page.goto(route);
    panels += await page.getByRole("tabpanel").count();
    await expect(
      page.locator(":is([role=tabpanel], .slide:not([inert]), .overlay-points)").filter({ visible: false }),
    ).toHaveCount(0);
    await expect(page.locator("button[type=button]").filter({ visible: true })).toHaveCount(0);
  }
  expect(panels).toBeGreaterThan(50);
});

test("the content's news is there, and with none there is no section", async ({ page, ownSite }) => {
  await page.goto("/home");
  await expect(page.locator(".news-card")).toHaveCount(3);
  const site = await ownSite({ files: { "news.json": '{ "items": [] }' } });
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
