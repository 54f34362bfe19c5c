import { expect, open, stopClock, test } from "./support/test.ts";

test("the first tab is selected, and the arrow, Home and End keys move between tabs", async ({ page }) => {
  await open(page, "/waterchemistry");
  const selected = page.getByRole("tab", { selected: true });
  await expect(selected).toHaveText("pH");
  await selected.focus();
  for (const [key, label] of [
    ["ArrowRight", "Conductivity/Resistivity"],
    ["End", "Calcium and Magnesium"],
    ["ArrowRight", "pH"],
    ["ArrowLeft", "Calcium and Magnesium"],
    ["Home", "pH"],
  ] as const) {
    await page.keyboard.press(key);
    await expect(selected).toHaveText(label);
    await expect(selected).toBeFocused();
    await expect(page.getByRole("tabpanel").filter({ visible: true })).toHaveAccessibleName(label);
  }
  await page.keyboard.press("Tab");
  await expect(page.getByRole("tabpanel", { name: "pH", exact: true })).toBeFocused();
});

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

  test("all seven long tabs are in view and can be tapped", async ({ page }) => {
    await open(page, "/watermicrobiology");
    const tabs = await page.getByRole("tab").all();
    expect(tabs).toHaveLength(7);
    for (const tab of tabs) {
      await tab.tap();
      await expect(tab).toHaveAttribute("aria-selected", "true");
      await expect(tab).toBeInViewport({ ratio: 0.99 });
      expect((await tab.boundingBox())?.height).toBeGreaterThanOrEqual(44);
    }
  });
});

test("a nested tab's address opens it in another window", async ({ page, context }) => {
  await open(page, "/services/water_testing");
  await page.getByRole("tab", { name: "Water Microbiology" }).click();
  await page.getByRole("tab", { name: "Salmonella spp" }).click();
  const other = await context.newPage();
  await open(other, page.url());
  await expect(other.getByRole("tab", { selected: true })).toHaveText([
    "Water Microbiology",
    "Salmonella spp",
  ]);
  await expect(other.getByRole("tab", { name: "Salmonella spp" })).toBeInViewport();
  await other.getByRole("tab", { name: "Water Chemistry" }).click();
  await expect(other.getByRole("tab", { selected: true })).toHaveText(["Water Chemistry", "pH"]);
});

test("the kit page's four tabs are radio-style, and a link in the text opens one", async ({ page }) => {
  await open(page, "/origene");
  await expect(page.locator("[data-variant=radio] [role=tab]")).toHaveText([
    "Genealogy",
    "Health",
    "Wellness",
    "Relationship",
  ]);
  await page.getByRole("tab", { selected: true }).press("ArrowDown");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Health");
  await page.getByRole("link", { name: "wellness", exact: true }).click();
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Wellness");
  await expect(page.getByRole("tab", { selected: true })).toBeInViewport();
});

test("copying a tab's link shows one toast, top right, for 3000 ms", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install();
  await open(page, "/waterchemistry");
  await stopClock(page);
  const toast = page.getByRole("status").locator(".toast");
  await page.getByRole("button", { name: "Copy link" }).dblclick();
  await expect(toast).toHaveText(["Link copied"]);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\/waterchemistry#ph$/);
  await expect(toast).toHaveAttribute("data-state", "inactive");
  await page.clock.runFor(2900);
  await expect(toast).toHaveAttribute("data-state", "active");
  await expect(toast.locator(".toast-progress")).toHaveCSS("animation-duration", "3s");
  await expect(toast).toBeInViewport({ ratio: 1 });
  const { x = 0, y = 999 } = (await toast.boundingBox()) ?? {};
  expect([x > 900, y < 150]).toEqual([true, true]);
  await page.clock.runFor(150);
  await expect(toast).toHaveAttribute("data-state", "removed");
  await page.clock.runFor(200);
  await expect(toast).toHaveCount(0);
});

test("the water questions start with the first open, and keep one open", async ({ page }) => {
  await open(page, "/watermicrobiology");
  const questions = page.locator(".accordion details");
  const openOnes = () =>
    questions.evaluateAll((all) => all.flatMap((each, index) => (each.hasAttribute("open") ? [index] : [])));
  expect(await openOnes()).toEqual([0]);
  await questions.nth(3).locator("summary").press("Enter");
  expect(await openOnes()).toEqual([3]);

  await open(page, "/contact");
  await questions.nth(1).locator("summary").click();
  await questions.nth(2).locator("summary").click();
  expect(await openOnes()).toEqual([1, 2]);
});

test("the shared questions are at most 1300 px wide on /contact and 1500 px on the device page", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1000 });
  for (const [route, width] of [
    ["/contact", 1300],
    ["/services/device", 1500],
  ] as const) {
    await open(page, route);
    expect((await page.locator(".page > .block > * > * > .accordion").boundingBox())?.width).toBe(width);
  }
});

test("the browser's own text search opens a closed tab and a closed answer", async ({ page }) => {
  // A link to a text runs the same search as find-in-page, which a test cannot reach.
  await open(page, "/services/water_testing");
  const panel = page.locator("[id$='--legionella']");
  await expect(panel).toHaveAttribute("hidden", "until-found");
  await page.goto(`/services/water_testing#:~:text=${encodeURIComponent("Legionella in water")}`);
  await expect(page.getByRole("tab", { selected: true })).toHaveText([
    "Water Microbiology",
    "Legionella spp",
  ]);

  await open(page, "/contact");
  const answer = page.locator(".accordion details").last();
  const words = (await answer.locator("p").first().textContent())?.match(/\w+ \w+ \w+ \w+/)?.[0] ?? "";
  await page.goto(`/contact#:~:text=${encodeURIComponent(words)}`);
  await expect(answer).toHaveAttribute("open");
});

test("printing shows every tab and answer, and no menu", async ({ page }) => {
  await open(page, "/services/water_testing");
  const texts = page.locator("main .prose");
  const unseen = () => texts.evaluateAll((all) => all.filter((each) => !each.checkVisibility()).length);
  expect(await unseen()).toBeGreaterThan(10);
  await page.emulateMedia({ media: "print" });
  expect(await unseen()).toBe(0);
  await expect(page.locator("nav, .sticker, [role=tablist]").filter({ visible: true })).toHaveCount(0);
});

test("the sticker stays at the right edge and covers nothing", async ({ page }) => {
  for (const route of ["/services/water_testing", "/watermicrobiology", "/water-test-kits", "/origene"]) {
    await open(page, route);
    for (const width of [320, 390, 768, 1280]) {
      await page.setViewportSize({ width, height: 700 });
      await page.mouse.wheel(0, 400);
      await expect(page.locator(".sticker")).toBeInViewport({ ratio: 0.99 });
      const { gap, covered } = await page.locator(".sticker").evaluate((sticker) => {
        const { left, right } = sticker.getBoundingClientRect();
        const parts = [
          ...document.querySelectorAll("a, button, summary, h1, h2, h3, p, li, dd, img, .side-scroll"),
        ];
        const reachesIt = (part: Element) =>
          part !== sticker &&
          !part.closest("table") &&
          part.checkVisibility() &&
          part.getBoundingClientRect().right > left;
        return {
          gap: document.documentElement.clientWidth - right,
          covered: parts.filter(reachesIt).map((part) => part.outerHTML),
        };
      });
      expect({ gap, covered }, `${route} at ${width}`).toEqual({ gap: 0, covered: [] });
    }
  }
});

test("the hardness tab names the band of a typed value", async ({ page }) => {
  await open(page, "/waterchemistry#total-hardness");
  const input = page.getByRole("textbox", { name: "Total hardness" });
  for (const [typed, band] of Object.entries({
    "59,9": "Soft",
    "60": "Moderately hard",
    "120": "Hard",
    "180": "Hard",
    "180.1": "Very hard",
  })) {
    await input.fill(typed);
    await expect(page.locator("output")).toHaveText(band);
    await expect(page.locator(".bands [aria-current] strong")).toHaveText(band);
  }
  await input.fill("-4");
  await expect(page.locator("output")).toContainText("Type a number");
  await expect(page.locator(".bands [aria-current]")).toHaveCount(0);
});

test("an old anchor, and one of an embedded page's banner, lead to their place", async ({
  page,
  ownSite,
}) => {
  const about = { title: "A", description: "A page." };
  const files = {
    "pages/inner.json": {
      ...about,
      blocks: [
        { type: "banner", heading: "Top", id: "top" },
        {
          type: "accordion",
          items: [{ question: "Œufs et cœur", answer: "| A | B |\n|-|-:|\n| Yes | 5 |" }],
        },
      ],
    },
    "pages/outer.json": {
      ...about,
      blocks: [
        { type: "text", markdown: "[Up](#second--top)" },
        {
          type: "tabs",
          tabs: [
            { label: "First", page: "/germs" },
            { label: "Second", page: "/inner" },
          ],
        },
      ],
    },
  };
  const site = await ownSite({ pages: [], files });
  await open(page, `${site.url}/outer`);
  await page.getByRole("link", { name: "Up", exact: true }).click();
  await expect(page.getByRole("tabpanel", { name: "Second" })).toBeInViewport();
  for (const anchor of ["second--ufs-et-c-ur", "second--oeufs-et-coeur"]) {
    await page.goto("about:blank");
    await open(page, `${site.url}/outer#${anchor}`);
    await expect(page.getByRole("cell", { name: "5" })).toBeInViewport();
  }
  await expect(page.getByRole("cell", { name: "5" })).toHaveCSS("text-align", "right");
});
