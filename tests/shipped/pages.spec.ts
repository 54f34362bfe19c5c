import { prefixOf } from "../../src/core/site/loaded-site.ts";
import { expectAccessible } from "../browser/support/axe.ts";
import { type BuiltSite, startSite } from "../browser/support/built-site.ts";
import { expect, open, phone, test } from "../browser/support/test.ts";
import { load } from "../support/content.ts";
import { shippedContent } from "./content.ts";
import { editedContent } from "./edited-content.ts";

/** These judge the editor's choice of words, which the check leaves free. */
const wordingRules = ["image-redundant-alt", "empty-table-header"];

const sites = [
  { name: "the shipped content", content: shippedContent },
  { name: "its other languages, under a sub-path", content: shippedContent, basePath: "/lab" },
  {
    name: "an edited site",
    content: editedContent,
    only: [
      "/home",
      "/waterchemistry",
      "/été",
      "/pool-water",
      "/quality-system",
      "/contact",
      "/news",
      "/news/we-have-a-new-balance-room",
    ],
  },
];

for (const { name, content, only, basePath } of sites) {
  const { site, problems } = await load(content);
  // Pale colours are the owner's to choose, once the check has warned of them.
  const isPale = problems.some(({ message }) => message.includes("too little contrast"));

  const addresses = (basePath ? site?.translations() : site && [site])?.flatMap((each) =>
    [...each.pages.keys()].map((route) => (basePath ?? "") + prefixOf(each) + route),
  );

  test.describe(name, () => {
    let built: BuiltSite;
    test.beforeAll(async () => {
      built = await startSite({
        content,
        byCommand: true,
        env: { API_BASE: "none", BASE_PATH: basePath ?? "/" },
      });
    });
    test.afterAll(() => built.stop());

    const homes = site?.translations().map((each) => basePath + prefixOf(each) + each.shared.home);
    for (const route of only ?? addresses ?? []) {
      // A translated page has the elements of its original, so one page stands for each language.
      const runsAxe = !basePath || homes.includes(route);
      test(`${route} hydrates cleanly${runsAxe ? " and passes axe" : ""}`, async ({ page }) => {
        // The site may name an analytics service.
        await page.route(
          ({ hostname }) => hostname !== "localhost",
          (request) => request.fulfill({ body: "" }),
        );
        await page.emulateMedia({ reducedMotion: "reduce" });
        expect((await open(page, new URL(route, built.url).href))?.status()).toBe(200);
        await expect(page.locator("h1")).toHaveCount(1);
        const tables = page.locator(".side-scroll");
        for (const width of (await tables.count()) > 0 ? [320, 393, 430, 1280] : []) {
          await page.setViewportSize({ width, height: 800 });
          const cutOff = () =>
            tables.evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
          await expect.poll(cutOff, `Tables that are cut off at ${width} px`).toBe(0);
        }
        if (!runsAxe) return;
        const without = [...wordingRules, ...(isPale ? ["color-contrast"] : [])];
        await expectAccessible(page, "header", without);
        await page.setViewportSize(phone);
        await expectAccessible(page, "html", without);
      });
    }
  });
}
