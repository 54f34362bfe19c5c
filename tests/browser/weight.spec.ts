import { expect, hydrated, open, phone, test } from "./support/test.ts";

test.use({ viewport: phone });

test("all that /home loads on a phone before scrolling is at most 220 KB", async ({ page }) => {
  await page.goto("/home");
  await hydrated(page);
  await expect(page.locator(".news-card").first()).toBeAttached();
  await page.waitForLoadState("networkidle");
  const sizes = await page.evaluate(() =>
    performance
      .getEntries()
      .flatMap((entry) => (entry instanceof PerformanceResourceTiming ? [entry.transferSize] : [])),
  );
  const bytes = sizes.reduce((sum, size) => sum + size);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(220_000);
});

test("a first visit has the site's font, and the code of its own heavy blocks alone", async ({ page }) => {
  const html = await (await page.request.get("/contact")).text();
  const preloaded = /data-blocks="([^"]+)"/.exec(html)?.[1]?.split(" ") ?? [];
  expect(preloaded).toContainEqual(expect.stringContaining("inquiry-form"));
  for (const [route, blockScripts] of [
    ["/home", /banner/],
    ["/germs", undefined],
  ] as const) {
    await open(page, route);
    await expect(page.locator("h1")).toHaveCSS("font-family", /^Inter/);
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    expect(fetched).toContainEqual(expect.stringMatching(/\.woff2$/));
    expect(fetched.filter((name) => /(inquiry-form|catalogue|banner)-/.test(name))).toEqual(
      blockScripts ? [expect.stringMatching(blockScripts)] : [],
    );
  }
});
