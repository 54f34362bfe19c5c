import type { Page } from "@playwright/test";
import { extractText } from "unpdf";
import { expect, open, test } from "./support/test.ts";

const plain = (text: string) => text.normalize("NFKC").replace(/\s/g, "");

/** The text of each sheet, without spaces. */
async function printed(page: Page, height = "297mm") {
  const margin = { top: "10mm", right: "10mm", bottom: "10mm", left: "10mm" };
  const { text } = await extractText(new Uint8Array(await page.pdf({ width: "210mm", height, margin })));
  return text.map(plain);
}

test("the title prints above the description", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 1000 });
  await open(page, "/paternity");
  await page.emulateMedia({ media: "print" });
  const [title, description] = [
    await page.locator("h1").boundingBox(),
    await page.locator(".page-head .lead").boundingBox(),
  ];
  expect(title?.y).toBeLessThan(description?.y ?? 0);
});

for (const route of ["/services/water_testing", "/quality-system", "/about_us", "/bioburden"]) {
  test(`${route} prints no heading or label at the foot of a sheet`, async ({ page }) => {
    await open(page, route);
    const leaders = (await page.locator("main :is(h2, h3, h4, dt):not(.card *)").allTextContents()).map(
      plain,
    );
    // Sheets of several heights bring different lines to the foot.
    for (const height of ["297mm", "279mm", "240mm", "210mm"]) {
      const sheets = await printed(page, height);
      expect(sheets.length).toBeGreaterThan(1);
      expect(
        leaders.filter((text) => sheets.some((sheet) => sheet.endsWith(text))),
        height,
      ).toEqual([]);
    }
  });
}

test("closed answers print where CSS cannot open them, and are closed again afterwards", async ({ page }) => {
  await page.route("**/contact", async (route) => {
    const response = await route.fetch();
    const { "content-security-policy": _policy, ...headers } = response.headers();
    await route.fulfill({
      headers,
      body: (await response.text()).replaceAll("::details-content", "::unknown"),
    });
  });
  await open(page, "/contact");
  const answers = await page.locator(".accordion .prose > :first-child").allTextContents();
  const paper = (await printed(page, "2000mm")).join("");
  expect(answers.length).toBeGreaterThan(3);
  expect(answers.filter((answer) => !paper.includes(plain(answer).slice(0, 20)))).toEqual([]);
  await expect(page.locator(".accordion details[open]")).toHaveCount(0);
});
