import { fixture } from "../support/content.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, expectFault, hydrated, open, phone, routes, test } from "./support/test.ts";

/** The tabs with which the page scrolls sideways. Runs in the page. */
async function tooWideTabs() {
  const { documentElement: root } = document;
  const tooWide = root.scrollWidth > root.clientWidth ? ["the first"] : [];
  // In the order of the panels, inner tabs come straight after the outer one that shows them.
  for (const panel of document.querySelectorAll("[role=tabpanel]")) {
    const tab = document.querySelector<HTMLElement>(`[role=tab][aria-controls="${panel.id}"]`);
    if (tab.ariaSelected === "true") continue;
    tab.click();
    while (tab.ariaSelected !== "true") await new Promise(requestAnimationFrame);
    if (root.scrollWidth > root.clientWidth) tooWide.push(tab.textContent);
  }
  return tooWide;
}

/** Runs in the page. */
async function brokenPictures() {
  const pictures = [...document.images].map((picture) => Object.assign(new Image(), { src: picture.src }));
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  return pictures.filter((picture) => picture.naturalWidth === 0).map((picture) => picture.src);
}

/** Tables that do not fit, and words of headings and standards that run over two lines. Runs in the page. */
function cutTexts() {
  for (const panel of document.querySelectorAll(".tab-panel")) panel.removeAttribute("hidden");
  const tables = [...document.querySelectorAll(".side-scroll")].filter(
    (box) => box.scrollWidth > box.clientWidth,
  );
  const cut = tables.map((box) => `table: ${box.textContent.slice(0, 40)}`);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.parentElement?.closest("h1, h2, h3, table, .test-fact-list")) continue;
    if (text.parentElement.closest(".repeats-label, thead")) continue;
    const whole = text.parentElement.closest(".test-fact-list") ? /ISO\s[\d-]+|\p{L}+/gu : /\p{L}+/gu;
    for (const { 0: word, index } of text.textContent?.matchAll(whole) ?? []) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) cut.push(word);
    }
  }
  return cut;
}

test("every page hydrates cleanly, has its pictures, and fits a phone with each tab open", async ({
  page,
}) => {
  test.setTimeout(300_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const route of routes) {
    await page.setViewportSize({ width: 320, height: 640 });
    expect((await open(page, route))?.status(), route).toBe(200);
    await expect(page.locator("h1"), route).toHaveCount(1);
    expect(await page.evaluate(tooWideTabs), route).toEqual([]);
    expect(await page.evaluate(brokenPictures), route).toEqual([]);
    expect(await page.evaluate(cutTexts), `${route} at 320 px`).toEqual([]);
    await page.setViewportSize(phone);
    expect(await page.evaluate(cutTexts), `${route} at 390 px`).toEqual([]);
  }
});

/** The gallery has every block, and axe sees the not-found page, a story and another language in their own tests. */
const layouts = {
  "a page that opens with a banner": "/home",
  "a test's page": "/paternity",
  "a page of tabs in tabs": "/services/water_testing#water-microbiology--legionella",
  "a page of running text": "/privacy_policy",
};

for (const [layout, address] of Object.entries(layouts)) {
  test(`${layout} passes axe, on a desktop and on a phone`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, address);
    await expectAccessible(page);
    await page.setViewportSize(phone);
    await expectAccessible(page);
  });
}

test("the bare address leads to /home", async ({ page }) => {
  await open(page, "/");
  await expect(page).toHaveURL("/home");
});

test("a page hydrates under each spelling of its address", async ({ page }) => {
  for (const address of ["/services/", "/services.html", "/services/index.html", "/services/dna/"]) {
    await open(page, address);
    await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "About Us" }).click();
    await expect(page).toHaveTitle(/^About Us/);
    await page.goBack();
    await expect(page).toHaveTitle(/^(Services|DNA)/);
  }
});

test("an unknown address gets status 404 and the nearest pages", async ({ page, faults }) => {
  expect((await open(page, "/services/paternty"))?.status()).toBe(404);
  await expectFault(faults, /404/);
  await expect(page.locator("h1")).toHaveText("Page not found");
  await expect(page.locator(".suggestions a").first()).toHaveAttribute("href", "/paternity");
  await expectAccessible(page);
  await page.locator(".suggestions a").first().click();
  await expect(page).toHaveURL("/paternity");
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Page not found");
});

test("one new file adds a working page", async ({ page, ownSite }) => {
  const files = {
    "pages/pool.json": fixture("mistakes/clean.json"),
    "media/pool.svg": fixture("mistakes/pool.svg"),
  };
  const site = await ownSite({ pages: [], files });
  await open(page, `${site.url}/pool`);
  await expect(page.locator("h1")).toHaveText("Pool water testing");
  await expect(page.locator(".sticker")).toHaveText("Pool water");
  await expect(page.getByRole("tab", { name: "Total Hardness" })).toBeVisible();
  await page.getByRole("tab", { name: "Sampling" }).click();
  await expect(page.getByText("Keep the bottle below 8 °C.")).toBeVisible();
  await expectAccessible(page);
});

test("a page with an accent in its address opens by link, by reload and by its old address", async ({
  page,
  ownSite,
}) => {
  const text = (markdown: string) => ({
    title: "Été",
    description: "Summer.",
    blocks: [{ type: "text", markdown }],
  });
  const files = {
    "pages/été.json": text("Warm."),
    "pages/start.json": { ...text("[Go](/été)"), title: "Start" },
    "redirects.json": { redirects: [{ from: "/summer", to: "/été" }] },
  };
  const site = await ownSite({ pages: [], files });
  await open(page, `${site.url}/start`);
  await page.getByRole("link", { name: "Go", exact: true }).click();
  await expect(page.getByText("Warm.")).toBeVisible();
  await page.reload();
  await hydrated(page);
  await open(page, `${site.url}/summer`);
  await expect(page.locator("h1")).toHaveText("Été");
});
