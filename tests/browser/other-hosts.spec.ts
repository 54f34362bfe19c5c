import type { Page } from "@playwright/test";
import { frozenText } from "../support/content.ts";
import { expect, expectFault, hydrated, open, test } from "./support/test.ts";

const siteWith = (fields: object) => ({ "site.json": { ...JSON.parse(frozenText("site.json")), ...fields } });

/** Answers for another host inside the browser, and gives the requests that it received. */
async function standIn(page: Page, host: string, contentType = "text/html") {
  const requests: { url: string; body: string | null }[] = [];
  await page.route(`${host}/**`, (route) => {
    requests.push({ url: route.request().url(), body: route.request().postData() });
    return route.fulfill({ contentType, body: "" });
  });
  return requests;
}

/** Opens three pages: by address, by link and by Back. A tab and a link within the page open none. */
async function visitThreePages(page: Page, url: string) {
  await open(page, `${url}/origene`);
  await page.getByRole("tab", { name: "Health" }).click();
  await page.getByRole("link", { name: "wellness", exact: true }).click();
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Contact" }).click();
  await expect(page).toHaveTitle(/^Contact Us/);
  await page.goBack();
  await expect(page.getByRole("tab", { name: "Health" })).toBeVisible();
}

test("the map loads only when the visitor asks", async ({ page }) => {
  const requests = await standIn(page, "https://www.openstreetmap.org");
  await open(page, "/contact");
  await page.getByRole("button", { name: "Show the map" }).scrollIntoViewIfNeeded();
  expect(requests).toEqual([]);
  await page.getByRole("button", { name: "Show the map" }).press("Enter");
  await expect(page.locator("iframe")).toBeFocused();
  await expect.poll(() => requests.length).toBe(1);
});

test("the security policy also allows a map that only the not-found page shows", async ({
  page,
  ownSite,
  faults,
}) => {
  const map = { type: "map", embed: "https://maps.example/here", showLabel: "Show the way" };
  const site = await ownSite({
    pages: [],
    files: { "not-found.json": { ...JSON.parse(frozenText("not-found.json")), blocks: [map] } },
  });
  const requests = await standIn(page, "https://maps.example");
  await open(page, `${site.url}/nowhere`);
  await expectFault(faults, /404/);
  await page.getByRole("button", { name: map.showLabel }).click();
  await expect.poll(() => requests.map(({ url }) => url)).toEqual([map.embed]);
});

test("with no video address, the steps show and no player", async ({ page }) => {
  await open(page, "/origene");
  await expect(page.locator("#sampling .steps > li")).toHaveCount(6);
  await expect(page.locator(".on-request, video, iframe")).toHaveCount(0);
});

test("a video comes from the environment, and loads only on play", async ({ page, ownSite }) => {
  const env = { VIDEO_URL: "https://video.example/embed/1", VIDEO_URL_KIT: "https://video.example/kit.mp4" };
  const site = await ownSite({ pages: ["/dna", "/origene"], env });
  const requests = await standIn(page, "https://video.example");
  for (const [route, player, url] of [
    ["/dna", "iframe", env.VIDEO_URL],
    ["/origene", "video", env.VIDEO_URL_KIT],
  ] as const) {
    await open(page, site.url + route);
    expect(requests.splice(0)).toEqual([]);
    await page.getByRole("button", { name: /^Play/ }).click();
    await expect(page.getByRole("link", { name: /^Not showing/ })).toHaveAttribute("href", url);
    // The stand-in answers with no film.
    if (player === "video")
      await expect(page.locator("[role=alert]:focus")).toHaveText(/could not be played/);
    else await expect(page.locator(player)).toHaveAttribute("src", url);
    await expect.poll(() => requests.splice(0).map((request) => request.url)).toEqual([url]);
  }
});

test("a plain endpoint hears of each page once, and a blocked one changes nothing", async ({
  page,
  ownSite,
  faults,
}) => {
  const site = await ownSite({
    pages: ["/origene"],
    files: siteWith({ analytics: { service: "endpoint", url: "https://stats.example/view" } }),
  });
  const requests = await standIn(page, "https://stats.example");
  await visitThreePages(page, site.url);
  await expect
    .poll(() => requests.map(({ body }) => JSON.parse(body ?? "")))
    .toEqual([
      { path: "/origene", title: expect.any(String) },
      { path: "/contact", title: "Contact Us" },
      { path: "/origene", title: expect.any(String) },
    ]);

  await page.route("https://stats.example/**", (route) => route.abort("blockedbyclient"));
  await page.goto("about:blank");
  await visitThreePages(page, site.url);
  await expect.poll(() => faults.length).toBe(3);
  await expectFault(faults, /ERR_BLOCKED_BY_CLIENT/);
});

test("Plausible hears of each page once, with its campaign and no other part of the query", async ({
  page,
  ownSite,
}) => {
  const site = await ownSite({
    pages: ["/origene"],
    files: siteWith({ analytics: { service: "plausible", id: "lab.example" } }),
  });
  const requests = await standIn(page, "https://plausible.io");
  await visitThreePages(page, site.url);
  await expect
    .poll(() => requests.map(({ body }) => JSON.parse(body ?? "")))
    .toMatchObject(
      ["/origene", "/contact", "/origene"].map((path) => ({
        name: "pageview",
        domain: "lab.example",
        url: site.url + path,
      })),
    );
  expect(requests[0]?.url).toBe("https://plausible.io/api/event");

  requests.length = 0;
  await page.goto(`${site.url}/contact?utm_source=flyer&email=jo%40example.com&gclid=abc`, {
    referer: `${site.url}/home?email=jo`,
  });
  await expect
    .poll(() => requests.map(({ body }) => JSON.parse(body ?? "")))
    .toMatchObject([{ url: `${site.url}/contact?utm_source=flyer&gclid=abc`, referrer: `${site.url}/home` }]);
});

test("with an official address, http and no www lead to it, and loopback does not", async ({
  page,
  ownSite,
}) => {
  const site = await ownSite({
    pages: ["/waterchemistry"],
    files: siteWith({ url: "https://www.lab.example" }),
  });
  // Stands in for a static host that answers under every name and redirects nothing.
  await page.route(/^https?:\/\/(www\.)?lab\.example\//, async (route) => {
    const { pathname } = new URL(route.request().url());
    const response = await page.request.get(site.url + pathname);
    const contentType = response.headers()["content-type"];
    await route.fulfill({ contentType, body: await response.body() });
  });
  for (const origin of ["http://www.lab.example", "https://lab.example"]) {
    await page.goto(`${origin}/waterchemistry?from=leaflet#solids`, { waitUntil: "commit" });
    await expect(page).toHaveURL("https://www.lab.example/waterchemistry?from=leaflet#solids");
    await hydrated(page);
  }
  await open(page, `${site.url}/contact`);
  await expect(page).toHaveURL(`${site.url}/contact`);
});

test("a player's link to its own site opens outside the sandbox", async ({ page, context, ownSite }) => {
  const site = await ownSite({ pages: ["/dna"], env: { VIDEO_URL: "https://video.example/embed/1" } });
  await context.route("https://video.example/**", (route) =>
    route.fulfill({
      contentType: "text/html",
      // As on YouTube. A sandboxed window cannot open a page with this header.
      headers: route.request().url().endsWith("watch") ? { "Cross-Origin-Opener-Policy": "same-origin" } : {},
      body: '<title>Video</title><a href="/watch" target="_blank">Watch there</a>',
    }),
  );
  await open(page, `${site.url}/dna`);
  await page.getByRole("button", { name: /^Play/ }).click();
  const opened = context.waitForEvent("page");
  await page.frameLocator("iframe").getByRole("link").click();
  await expect(await opened).toHaveTitle("Video");
});
