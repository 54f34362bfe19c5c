import { expect, open, routes, scrollY, test } from "./support/test.ts";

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

for (const width of [320, 390]) {
  test(`at ${width} px, no table, heading or standard is cut`, async ({ page }) => {
    await page.setViewportSize({ width, height: 640 });
    const cut: string[] = [];
    for (const route of routes) {
      await page.goto(route);
      cut.push(...(await page.evaluate(cutTexts)).map((text) => `${route}: ${text}`));
    }
    expect(cut).toEqual([]);
  });
}
