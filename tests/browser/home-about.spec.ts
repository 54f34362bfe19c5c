import type { Locator } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { expect, open, phone, stopClock, test } from "./support/test.ts";

/** The places of the slides that are wholly in view. */
const slidesInView = (carousel: Locator) =>
  carousel.locator(".slide-track").evaluate((track) => {
    const frame = track.getBoundingClientRect();
    return [...track.children].flatMap((slide, index) => {
      const { left, right } = slide.getBoundingClientRect();
      return left > frame.left - 2 && right < frame.right + 2 ? [index] : [];
    });
  });

test("the desktop banner shows its three slides at once", async ({ page }) => {
  await open(page, "/home");
  expect(await slidesInView(page.locator(".banner"))).toEqual([0, 1, 2]);
});

test("the phone banner wraps both ways, by button, key and drag", async ({ page }) => {
  await page.setViewportSize({ ...phone, height: 1000 });
  await open(page, "/home");
  const banner = page.locator(".banner");
  for (const [name, index] of [
    ["Previous slide", 2],
    ["Next slide", 0],
    ["Next slide", 1],
  ] as const) {
    await banner.getByRole("button", { name }).click();
    await expect.poll(() => slidesInView(banner)).toEqual([index]);
    await expect(banner.locator("[aria-live=polite]")).toHaveText(`${index + 1} of 3`);
  }
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => slidesInView(banner)).toEqual([0]);

  const y = ((await banner.locator(".slide-track").boundingBox())?.y ?? 0) + 8;
  await page.mouse.move(340, y);
  await page.mouse.down();
  await page.mouse.move(60, y, { steps: 12 });
  await page.mouse.up();
  await expect.poll(() => slidesInView(banner)).toEqual([1]);

  await banner.locator(".slide a").last().focus();
  await expect.poll(() => slidesInView(banner)).toEqual([2]);
});

test("each of the eight cards opens a modal overlay, which closes three ways and returns focus", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "/home");
  const buttons = await page.getByRole("button", { name: "Read more" }).all();
  expect(buttons).toHaveLength(8);
  const overlay = page.getByRole("dialog");
  const closers = [
    () => overlay.getByRole("button", { name: "Close" }).click(),
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(3, 3),
  ];
  for (const [index, button] of buttons.entries()) {
    await button.click();
    await expect(page.locator("dialog:modal")).toHaveCount(1);
    await expect(button).toContainText(await overlay.getByRole("heading").innerText());
    await expect(overlay.getByRole("listitem").first()).toBeVisible();
    await expect(overlay.locator("img")).toBeVisible();
    // All eight are drawn alike.
    for (const size of index === 0 ? [phone, { width: 1280, height: 800 }] : []) {
      await page.setViewportSize(size);
      await expectAccessible(page, "dialog[open]");
    }
    await closers[index % 3]?.();
    await expect(overlay).toHaveCount(0);
    await expect(button).toBeFocused();
  }
});

test("a link in an overlay leaves no overlay behind", async ({ page }) => {
  await open(page, "/home");
  await page.getByRole("button", { name: "Read more" }).first().click();
  await page.getByRole("dialog").getByRole("link").first().click();
  await expect(page.locator("h1")).toBeFocused();
  await page.goBack();
  await expect(page).toHaveTitle(/^Home/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("of the two Read More panels, one is open at a time", async ({ page }) => {
  await open(page, "/about_us");
  const toggles = page.locator(".read-more summary");
  const expectLabels = (labels: RegExp[]) => expect(toggles).toHaveText(labels, { useInnerText: true });
  await expectLabels([/^Read More/, /^Read More/]);
  await toggles.first().click();
  await expectLabels([/^Read Less/, /^Read More/]);
  await toggles.last().press("Enter");
  await expectLabels([/^Read More/, /^Read Less/]);
  await expect(page.locator(".read-more details .prose").filter({ visible: true })).toHaveCount(1);
  await toggles.last().click();
  await expectLabels([/^Read More/, /^Read More/]);
});

test("the timeline starts at its first year and shows the chosen one", async ({ page }) => {
  await open(page, "/about_us");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("2015");
  await page.getByRole("tab", { name: "2021" }).click();
  await expect(page.getByRole("tabpanel").filter({ visible: true })).toContainText(/2021.*licence/is);
});

test("the carousels show 1, 1 to 2, and 2 to 5 slides by width", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "/about_us");
  await expect(page.locator(".keen-slider > .slide:first-child[style]")).toHaveCount(3);
  const carousels = await page.locator(".slides").all();
  for (const [width, counts] of [
    [1280, [1, 2, 5]],
    [800, [1, 2, 3]],
    [390, [1, 1, 2]],
  ] as const) {
    await page.setViewportSize({ width, height: 800 });
    await expect
      .poll(() => Promise.all(carousels.map(async (each) => (await slidesInView(each)).length)))
      .toEqual(counts);
  }
});

test("a carousel turns every 5000 ms, and rests on hover, on focus and when paused", async ({ page }) => {
  await page.clock.install();
  await open(page, "/about_us");
  await expect(page.locator(".keen-slider > .slide:first-child[style]")).toHaveCount(3);
  const carousel = page.getByRole("group", { name: "Our premises" });
  const shown = async () => Number(await carousel.getAttribute("data-index"));
  const stepsIn = async (ms: number) => {
    const before = await shown();
    await page.clock.runFor(ms);
    return ((await shown()) - before + 5) % 5;
  };
  await carousel.hover();
  await stopClock(page);
  await page.clock.runFor(1000);
  expect(await stepsIn(11_000)).toBe(0);

  await page.mouse.move(0, 0);
  await expect(carousel.locator("[aria-live=off]")).toHaveCount(1);
  expect(await stepsIn(4900)).toBe(0);
  expect(await stepsIn(700)).toBe(1);
  expect(await stepsIn(5000)).toBe(1);

  await carousel.getByRole("button", { name: "Next slide" }).focus();
  expect(await stepsIn(11_000)).toBe(0);

  await carousel.getByRole("button", { name: "Pause the slides" }).press("Enter");
  await page.locator("h1").focus();
  expect(await stepsIn(11_000)).toBe(0);
  await carousel.getByRole("button", { name: "Play the slides" }).press("Enter");
  expect(await stepsIn(5600)).toBe(1);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a carousel rests under a finger, and turns a full 5000 ms after any touch", async ({
    page,
    context,
  }) => {
    await page.clock.install();
    await open(page, "/about_us");
    await expect(page.locator(".keen-slider > .slide:first-child[style]")).toHaveCount(3);
    const carousel = page.getByRole("group", { name: "Our premises" });
    await carousel.scrollIntoViewIfNeeded();
    await stopClock(page);
    const turnsIn = async (ms: number) => {
      const before = await carousel.getAttribute("data-index");
      await page.clock.runFor(ms);
      return before !== (await carousel.getAttribute("data-index"));
    };
    const { x = 0, y = 0 } = (await carousel.boundingBox()) ?? {};
    const input = await context.newCDPSession(page);
    await input.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 50, y: y + 50 }],
    });
    await expect(carousel.locator("[aria-live=polite]")).toHaveCount(1);
    await page.clock.runFor(1000);
    expect(await turnsIn(11_000)).toBe(false);
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(carousel.locator("[aria-live=off]")).toHaveCount(1);
    expect([await turnsIn(4900), await turnsIn(700)]).toEqual([false, true]);

    await carousel.getByRole("button", { name: "Next slide" }).tap();
    await expect(carousel.locator("[aria-live=off]")).toHaveCount(1);
    expect([await turnsIn(1000), await turnsIn(3900), await turnsIn(700)]).toEqual([true, false, true]);
  });
});
