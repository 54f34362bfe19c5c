import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { fontFile } from "../../src/build/engine.ts";
import { frozenText } from "../support/content.ts";
import { longName, rebranded } from "../support/rebranded.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, open, test } from "./support/test.ts";

/** Each word, picture and icon of the header and footer that overlaps another, is cut off, or leaves the window. */
const flaws = (page: Page) =>
  page.evaluate(() => {
    const found: string[] = [];
    const pieces = [...document.querySelectorAll(":is(header, footer) *")]
      .filter(
        (element) =>
          element.checkVisibility({ visibilityProperty: true }) &&
          !element.closest(".visually-hidden, .skip-link"),
      )
      .flatMap((element) => {
        const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
        const boxes = texts.flatMap((text) => {
          const range = new Range();
          range.selectNode(text);
          return [...range.getClientRects()];
        });
        if (element.matches("img, svg")) boxes.push(element.getBoundingClientRect());
        return boxes.map((box) => ({
          element,
          box,
          name: element.textContent || element.outerHTML.slice(0, 60),
        }));
      });
    for (const [index, { element, box, name }] of pieces.entries()) {
      if (box.left < 0 || box.right > innerWidth) found.push(`${name} leaves the window`);
      for (let holder = element; holder; holder = holder.parentElement) {
        const { left, right, top, bottom } = holder.getBoundingClientRect();
        const isBound =
          getComputedStyle(holder).overflow !== "visible" ||
          holder.matches(".main-bar, .top-bar, .footer-columns > *");
        if (
          isBound &&
          (box.left < left - 1 || box.right > right + 1 || box.top < top - 3 || box.bottom > bottom + 3)
        )
          found.push(`${name} runs out of ${holder.className}`);
      }
      for (const other of pieces.slice(0, index)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        // The quotation's count is a badge on its icon.
        const isApart = other.element !== element && !element.matches(".quotation-count span");
        if (isApart && across > 1 && down > 3) found.push(`${name} overlaps ${other.name}`);
      }
    }
    return document.documentElement.scrollWidth > innerWidth
      ? [...found, "the page scrolls sideways"]
      : found;
  });

const widths = [320, 360, 390, 600, 768, 900, 1199, 1200, 1280, 1440, 1920];
const wordmark = { src: "media/wordmark.png", alt: "" };

for (const [name, site] of Object.entries({
  "a wide logo and a long name": {},
  "a logo that shows the name": {
    logo: { ...wordmark, showsName: true, onDark: "media/wordmark-white.png" },
  },
  "a tall logo and a very long name": {
    logo: { src: "media/tall.png", alt: "" },
    name: "Laboratoire d’Analyses Microbiologiques de l’Océan Indien & Associés",
  },
})) {
  test(`with ${name} and nine menu items, nothing overlaps or is cut off from 320 to 1920 px`, async ({
    page,
    ownSite,
  }) => {
    const { url } = await ownSite({
      pages: ["/paternity", "/water-test-kits"],
      files: await rebranded(site),
    });
    await page.addInitScript(() => localStorage.setItem("quotation", '["A"]'));
    await open(page, `${url}/paternity`);
    const menuButton = page.locator(".compact-menu > summary");
    for (const width of widths) {
      await page.setViewportSize({ width, height: 900 });
      await expect.poll(() => flaws(page), { message: `at ${width} px` }).toEqual([]);
      await expect(menuButton).toBeVisible();
    }
    await expect(page.locator(".desktop-menu").getByRole("link", { name: "About Us" })).toBeVisible();
    await expect(page.locator("header").getByRole("link", { name: site.name ?? longName })).toBeVisible();
    await expectAccessible(page);
    await menuButton.click();
    await page.locator(".compact-menu").getByRole("link", { name: "Water Test Kits" }).click();
    await expect(page).toHaveURL(/water-test-kits/);
  });
}

test("without scripts, the nine items wrap and all stay in view", async ({ browser, ownSite }) => {
  const { url } = await ownSite({ pages: [], files: await rebranded() });
  const page = await browser.newPage({ javaScriptEnabled: false, viewport: { width: 1200, height: 800 } });
  await page.goto(`${url}/home`);
  await expect(page.locator(".desktop-menu").getByRole("link", { name: "Water Test Kits" })).toBeInViewport({
    ratio: 1,
  });
  expect(await flaws(page)).toEqual([]);
  await page.close();
});

test("every head stays whole in the team, on a card and in the news, and no drawing is cropped", async ({
  page,
  ownSite,
}) => {
  const { url } = await ownSite({ pages: [], files: await rebranded() });
  // Where each portrait's head begins and ends, in percent of its height.
  const heads = { 1: [4.5, 19.5], 2: [9.4, 20.6], 3: [29.4, 40.6], 4: [64.4, 75.6] };
  const seen = new Set<string>();
  for (const route of ["/about_us", "/home"]) {
    await open(page, url + route);
    for (const width of [320, 768, 1920]) {
      await page.setViewportSize({ width, height: 900 });
      const pictures = await page.locator("main img:visible").evaluateAll((images) =>
        images.map((image) => {
          const { objectFit, objectPosition } = getComputedStyle(image);
          const ratio = /portrait-1/.test(image.src) ? 800 / 600 : 800 / 450;
          const share = Math.min(1, image.clientHeight / (image.clientWidth * ratio));
          const top = parseFloat(objectPosition.split(" ")[1]) * (1 - share);
          return { src: image.src, objectFit, top, bottom: top + share * 100 };
        }),
      );
      for (const { src, objectFit, top, bottom } of pictures) {
        const [, number] = /portrait-(\d)/.exec(src) ?? [];
        expect(objectFit, src).toBe(number ? "cover" : "contain");
        if (!number) continue;
        seen.add(route + number);
        expect([top <= heads[number][0], bottom >= heads[number][1]], `${src} at ${width}`).toEqual([
          true,
          true,
        ]);
      }
    }
  }
  expect(seen.size).toBe(6);
});

test("the site's own font is used, with its bold, and a mark is shown small", async ({ page, ownSite }) => {
  const mark = '{ "type": "image", "src": "media/wordmark.png", "alt": "A mark", "width": 96 },';
  const files = {
    ...(await rebranded({ font: "media/brand.woff2" })),
    "media/brand.woff2": readFileSync(fontFile()),
    "pages/germs.json": frozenText("pages/germs.json").replace('"blocks": [', `$&${mark}`),
  };
  await open(page, `${(await ownSite({ pages: [], files })).url}/germs`);
  expect((await page.getByAltText("A mark").boundingBox()).width).toBe(96);
  await expect(page.locator("h1")).toHaveCSS("font-family", /^Own/);
  const { fonts, thin, bold } = await page.evaluate(async () => {
    await document.fonts.ready;
    const widthOf = (weight: number) =>
      Object.assign(document.createElement("canvas").getContext("2d"), {
        font: `${weight} 40px Own`,
      }).measureText("Water testing").width;
    return {
      fonts: performance
        .getEntriesByType("resource")
        .flatMap(({ name }) => /(\w+)-\w+\.woff2$/.exec(name)?.[1] ?? []),
      thin: widthOf(400),
      bold: widthOf(700),
    };
  });
  expect(fonts).toEqual(["brand"]);
  expect(bold).toBeGreaterThan(thin);
});
