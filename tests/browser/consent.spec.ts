import type { Page } from "@playwright/test";
import { siteJson } from "../support/rebranded.ts";
import { expectAccessible } from "./support/axe.ts";
import { type BuiltSite, startSite } from "./support/built-site.ts";
import { mockGoogle } from "./support/google.ts";
import { expect, expectFault, holdBack, hydrated, mainScript, open, phone, test } from "./support/test.ts";

const request = (page: Page) => page.getByRole("region", { name: "Cookies and statistics" });
const answer = (within, name: string) => within.getByRole("button", { name, exact: true }).click();

async function answerInFooter(page: Page, name: string) {
  const footer = page.getByRole("contentinfo");
  if (!(await footer.getByRole("status").isVisible()))
    await footer.getByText("Cookies and statistics").click();
  await answer(footer, name);
}

async function follow(page: Page, name: string, title: RegExp) {
  await page.getByRole("contentinfo").getByRole("link", { name }).first().click();
  await expect(page).toHaveTitle(title);
}

test("a site without Google Analytics asks nothing", async ({ page }) => {
  const scripts: string[] = [];
  page.on("request", (each) => scripts.push(each.url()));
  await open(page, "/paternity");
  expect(scripts.join()).not.toContain("consent");
  await expect(page.locator("[class*=consent], iframe")).toHaveCount(0);
});

test.describe("with Google Analytics", () => {
  test.describe.configure({ mode: "default" });
  let site: BuiltSite;
  test.beforeAll(async () => {
    const translations = [{ language: "fr", name: "Français" }];
    site = await startSite({
      pages: ["/paternity", "/services", "/services/dna", "/germs"],
      files: { "site.json": siteJson({ analytics: { service: "ga4", id: "G-TEST" }, translations }) },
    });
  });
  test.afterAll(() => site.stop());

  test("Google hears nothing before an answer or after a refusal, and the question is in nobody's way", async ({
    page,
    context,
  }) => {
    const { heard } = await mockGoogle(context);
    await page.setViewportSize(phone);
    await open(page, `${site.url}/fr/paternity`);
    await expect(page.getByRole("button", { name: "Refuser" })).toBeInViewport();
    await open(page, `${site.url}/paternity`);
    const [box, main] = [await request(page).boundingBox(), await page.locator("main").boundingBox()];
    expect(box.y + box.height).toBeLessThanOrEqual(main.y);
    await expect(request(page).getByRole("button")).toHaveClass(["button quiet", "button quiet"]);
    await page.getByRole("contentinfo").getByText("Cookies and statistics").click();
    await expect(request(page)).not.toBeInViewport();
    for (const part of [".consent-setting", ".consent-request"]) await expectAccessible(page, part);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByText("Google Analytics").filter({ visible: true })).toHaveCount(0);
    await page.emulateMedia({ media: "screen" });

    await answer(request(page), "Refuse");
    await expect(page.locator("main")).toBeFocused();
    await follow(page, "DNA", /^DNA/);
    // The answer holds from the first paint, so the page does not move.
    const release = await holdBack(page, mainScript);
    await page.goto(`${site.url}/home`);
    await expect(request(page)).toBeHidden();
    release();
    await hydrated(page);
    await page.waitForLoadState("networkidle");
    expect([heard, await context.cookies()]).toEqual([[], []]);
  });

  test("after consent it hears of each page once, with its campaign and no other part of any query", async ({
    page,
    context,
  }) => {
    const google = await mockGoogle(context);
    await page.goto(`${site.url}/services?utm_source=flyer&q=secret&gclid=abc`, {
      referer: `${site.url}/paternity?name=secret`,
    });
    await answer(request(page), "Accept");
    await expect.poll(google.views).toEqual(["/services"]);
    await page.locator("main").getByRole("searchbox").fill("secret test");
    await page.keyboard.press("Tab");
    await expect(page).toHaveURL(/secret.test/);
    await follow(page, "DNA", /^DNA/);
    await page.goBack();
    await expect.poll(google.views).toEqual(["/services", "/services/dna", "/services"]);
    await page.reload();
    await expect.poll(google.views).toHaveLength(4);
    const landing = `${site.url}/services?utm_source=flyer&gclid=abc`;
    expect(google.hits.slice(0, 2)).toMatchObject([
      { page_location: landing, page_referrer: "" },
      { page_referrer: landing },
    ]);
    expect(google.heard.join()).not.toMatch(/secret|paternity/);

    // Google's script also posts to these, which the policy must allow.
    for (const host of ["www.google.com", "analytics.google.com"]) {
      await page.frames()[1].evaluate((url) => navigator.sendBeacon(url), `https://${host}/g/collect`);
      await expect.poll(() => google.heard.join()).toContain(`//${host}/`);
    }
  });

  test("where a blocker refuses the question's code, the site works and nobody is counted", async ({
    page,
    context,
    faults,
  }) => {
    const { heard } = await mockGoogle(context);
    await page.route("**/consent-*.js", (route) => route.abort());
    await open(page, `${site.url}/paternity`);
    await follow(page, "DNA", /^DNA/);
    await expect(request(page)).toHaveCount(0);
    expect(heard).toEqual([]);
    await expectFault(faults, /ERR_FAILED|#418/);
  });

  test("withdrawing in the footer stops it in every tab, and removes its cookies", async ({
    page,
    context,
  }) => {
    const google = await mockGoogle(context);
    // Under a name with www, the cookies belong to the domain above.
    const url = "https://www.lab.example";
    await context.route(`${url}/**`, async (route) =>
      route.fulfill({ response: await route.fetch({ url: route.request().url().replace(url, site.url) }) }),
    );
    await open(page, `${url}/paternity`);
    await follow(page, "DNA", /^DNA/);
    await answerInFooter(page, "Accept");
    await expect(request(page)).toBeHidden();
    const other = await context.newPage();
    await open(other, `${url}/germs`);
    await expect.poll(() => google.views().toSorted()).toEqual(["/germs", "/services/dna"]);
    expect(google.heard.join()).not.toContain("paternity");
    expect(await context.cookies()).toMatchObject([{ domain: ".lab.example" }, { domain: ".lab.example" }]);

    await answerInFooter(page, "Refuse");
    await expect(page.getByRole("contentinfo").getByRole("status")).toContainText("is off");
    for (const tab of [page, other]) await expect(tab.locator("iframe")).toHaveCount(0);
    await follow(other, "DNA", /^DNA/);
    expect([google.hits.length, await context.cookies()]).toEqual([2, []]);

    await other.close();
    await answerInFooter(page, "Accept");
    await expect.poll(google.views).toHaveLength(3);
    await context.unrouteAll({ behavior: "ignoreErrors" });
  });
});
