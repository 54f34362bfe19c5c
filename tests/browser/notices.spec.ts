import { frozenText, pageWith } from "../support/content.ts";
import { onlyPages } from "../support/only-pages.ts";
import { siteJson } from "../support/rebranded.ts";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/preview.ts";
import { expect, holdBack, hydrated, mainScript, open, phone } from "./support/test.ts";

const notice = { text: "Closed for the **cyclone**.", from: "2027-01-10", until: "2027-01-13" };
const { hours } = JSON.parse(frozenText("site.json"));
const closure = { name: "Cyclone Bela", date: "2027-01-11", until: "2027-01-20", closes: "12:00" };
const files = { "site.json": siteJson({ notices: [notice], hours: { ...hours, holidays: [closure] } }) };

// Far from the laboratory, whose clock alone counts.
test.use({ viewport: phone, timezoneId: "America/Los_Angeles" });

test("a notice and a closure come and go by the site's clock, with no new build", async ({
  page,
  ownSite,
}) => {
  const { url } = await ownSite({ pages: ["/germs"], files, env: { BUILD_DATE: "2026-06-01" } });
  const shown = page.getByRole("region", { name: "Notice" });
  for (const [time, isShown] of [
    ["01-09T23:59", false],
    ["01-10T00:00", true],
    ["01-13T23:59", true],
    ["01-14T00:00", false],
  ] as const) {
    await page.clock.setFixedTime(`2027-${time}+04:00`);
    await open(page, `${url}/germs`);
    await expect(shown, time).toBeVisible({ visible: isShown });
  }
  const openingHours = page.locator("footer .opening-hours");
  await expect(openingHours).toContainText("Cyclone BelaClosed · Jan 11, 2027, 12:00 – Jan 20, 2027");
  await expect(openingHours).toContainText("Opens Jan 21, 2027 07:00");
  await page.clock.setFixedTime("2027-01-21T08:00+04:00");
  await open(page, `${url}/germs`);
  await expect(openingHours).toContainText("Open now");
  await expect(openingHours).not.toContainText("Cyclone");
});

test("a notice is in place before the scripts, moves nothing, and stays dismissed until it is reworded", async ({
  page,
  ownSite,
}) => {
  const site = await ownSite({ pages: ["/germs"], files, env: { BUILD_DATE: "2026-06-01" } });
  await page.clock.setFixedTime("2027-01-11T09:00+04:00");
  const shown = page.getByRole("region", { name: "Notice" });
  const release = await holdBack(page, mainScript);
  await page.goto(`${site.url}/germs`);
  await expect(shown).toHaveText("Closed for the cyclone.");
  const before = await page.locator("h1").boundingBox();
  release();
  await hydrated(page);
  expect(await page.locator("h1").boundingBox()).toEqual(before);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Dismiss this notice" }).click();
  await expect(shown).toBeHidden();
  await expect(page.locator("main")).toBeFocused();
  await open(page, `${site.url}/home`);
  await expect(shown).toBeHidden();
  await site.deploy({ "site.json": siteJson({ notices: [{ ...notice, text: "Still closed." }] }) });
  await open(page, `${site.url}/home`);
  await expect(shown).toHaveText("Still closed.");
});

test("without scripts, the notices of the build's day show", async ({ browser, ownSite }) => {
  const notices = [notice, { text: "Later.", from: "2027-02-01" }];
  const { url } = await ownSite({
    pages: [],
    files: { "site.json": siteJson({ notices }) },
    env: { BUILD_DATE: "2027-01-11" },
  });
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${url}/home`);
  await expect(page.locator(".notice:visible")).toHaveText(["Closed for the cyclone."]);
  await page.close();
});

test("the preview shows drafts and what is not due, marked", async ({ page, preview }) => {
  const blocks = [{ type: "text", id: "later", markdown: "For later.", from: "2099-01-01" }];
  const { url } = await preview(
    onlyPages([], {
      "site.json": siteJson({ notices: [{ text: "One day.", from: "2099-01-01" }] }),
      "pages/new.json": pageWith(blocks, { draft: true }),
    }),
  );
  await open(page, `${url}/new`);
  await expect(page.getByText("For later.")).toBeVisible();
  await expect(page.getByText("One day.")).toBeVisible();
  await expect(page.getByText("This page: Draft · Outlined: Not before 2099-01-01")).toBeVisible();
  await expect(page.locator("#later")).toHaveCSS("outline-style", "dashed");
});

test("a story opens in place from its card, also beside another back end's news", async ({
  page,
  ownSite,
}) => {
  const story = { title: "Open day", created: "2026-01-01", body: "Come and see." };
  const { url } = await ownSite({
    pages: ["/home"],
    files: { "news.json": { items: [story] }, "pages/news.json": pageWith([{ type: "news" }]) },
  });
  await open(page, `${url}/home`);
  await page.waitForLoadState("networkidle");
  await expect(page.locator(".news-card")).toHaveCount(1);
  const blogs = [{ title: "Theirs", created: "2026-02-01", link: "https://example.com" }];
  await page.route(/retrievePublicBlogs/, (route) => route.fulfill({ json: { responseCode: 200, blogs } }));
  await page.getByRole("link", { name: "All news" }).click();
  await expect(page.locator(".news-card .card-title")).toHaveText([/^Theirs/, "Open day"]);
  await page.getByRole("link", { name: "Open day" }).click();
  await expect(page.locator("main")).toContainText("Come and see.");
  await expectAccessible(page);
});
