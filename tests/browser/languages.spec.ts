import type { Page } from "@playwright/test";
import { frozenContent, frozenText, pageWith } from "../support/content.ts";
import { pasted } from "../support/guide.ts";
import { latinWordsIn, madeUp, withMadeUpLanguage } from "../support/made-up-language.ts";
import { onlyPages } from "../support/only-pages.ts";
import { expectAccessible } from "./support/axe.ts";
import { type BuiltSite, startSite } from "./support/built-site.ts";
import { customer, field, storedInquiries } from "./support/inquiry.ts";
import { expect, expectFault, hydrated, open, phone, test } from "./support/test.ts";

test.describe.configure({ mode: "default" });
test.use({ viewport: phone });

let site: BuiltSite;
let base: string;
test.beforeAll(async () => {
  const content = await withMadeUpLanguage(
    frozenContent(
      onlyPages(["/home", "/watermicrobiology", "/paternity", "/services", "/privacy_policy"], {
        "forms/complaint.json": pasted("Complaint"),
        "pages/complain.json": pageWith([{ type: "form", form: "forms/complaint.json" }]),
      }),
    ),
  );
  const edited = frozenText("pages/privacy_policy.json").replace(
    '"title": "Privacy Policy"',
    '"title": "Your Secrets"',
  );
  site = await startSite({
    content,
    files: { "pages/privacy_policy.json": edited },
    env: { BASE_PATH: "/lab" },
  });
  base = `${new URL(site.url).origin}/lab`;
});
test.afterAll(() => site.stop());

const button = (page: Page, name: string) => page.getByRole("button", { name: madeUp(name) });
const expectNoLatin = async (page: Page, selector: string) =>
  expect(latinWordsIn((await page.locator(selector).allInnerTexts()).join(" "))).toEqual([]);

async function switchTo(page: Page, name: string, address: RegExp) {
  await page.getByRole("link", { name }).click();
  await page.waitForURL(address);
  await hydrated(page);
}

test("the switch keeps the tab, the quotation list and the draft, and the mail is in the staff's words", async ({
  page,
}) => {
  await open(page, `${base}/watermicrobiology`);
  await page.getByRole("tab", { name: "Legionella" }).click();
  await page.getByRole("button", { name: /^Add to quotation: Legionella/ }).click();
  await switchTo(page, "Ελληνικά", /\/lab\/el\/watermicrobiology#legionella/);
  await expect(page.getByRole("tab", { selected: true })).toContainText(madeUp("Legionella"));

  await open(page, `${base}/contact`);
  await field(page, "Name").fill(customer.Name);
  await switchTo(page, "Ελληνικά", /\/lab\/el\/contact$/);
  await expect(field(page, madeUp("Name"))).toHaveValue(customer.Name);
  await expect(page.locator(".form-items li")).toContainText(madeUp("Legionella"));
  await button(page, "Submit").click();
  await expect(page.locator(".field-error")).toHaveCount(5);
  await expectNoLatin(page, "body");
  await expectAccessible(page);

  for (const [label, value] of Object.entries(customer)) await field(page, madeUp(label)).fill(value);
  await page.locator("[name=_count]").fill("3");
  await button(page, "Submit").click();
  await expect(page.locator(".outcome")).toContainText(madeUp("Your reference"));
  await expectNoLatin(page, ".outcome");
  const inquiry = (await storedInquiries(site.data)).at(-1);
  expect(inquiry).toMatchObject({ email: "a+b@example.mu" });
  expect(inquiry.text).toMatch(
    /Contact number: [^]*Quotation requested for:\n- Legionella.* – Samples: 3\nWritten in: Greek/,
  );
  expect(inquiry.text).not.toMatch(/\p{Script=Greek}/u);
});

test("without scripts the switch works, and the server answers a form in the visitor's language", async ({
  browser,
}) => {
  const context = await browser.newContext({ javaScriptEnabled: false, viewport: phone });
  const page = await context.newPage();
  await page.goto(`${base}/complain`);
  await page.getByRole("link", { name: "Ελληνικά" }).click();
  await page.getByRole("radio", { name: madeUp("An invoice") }).check();
  await page.locator("[type=submit]").click();
  await expect(page.locator(".field-error").first()).toBeVisible();
  await expectNoLatin(page, "body");
  for (const [label, value] of Object.entries({
    "Your name": "Zoé",
    "Your e-mail": "zoe@example.mu",
    "What happened": "Late",
  }))
    await field(page, madeUp(label)).fill(value);
  await page.locator("[type=submit]").click();
  await expect(page.getByRole("link", { name: madeUp("Back to the site") })).toHaveAttribute(
    "href",
    "/lab/el/complain",
  );
  await expectNoLatin(page, "body");
  const { text } = (await storedInquiries(site.data)).at(-1);
  expect(text).toMatch(/An invoice[^]*Written in: Greek/);
  expect(text).not.toMatch(/\p{Script=Greek}/u);
  await context.close();
});

test("menu, search, news and filters stay in the language, and what stands in is marked after a click too", async ({
  page,
}) => {
  await open(page, `${base}/el`);
  await expect(page).toHaveURL(`${base}/el/home`);
  await page.waitForLoadState("networkidle");
  await expectNoLatin(page, ".news-card");
  await button(page, "Search").click();
  await page.locator("dialog[open] input").fill(madeUp("paternity"));
  await expect(page.getByRole("option").first()).toContainText(madeUp("Paternity"));
  await expectNoLatin(page, "dialog[open]");
  await page.getByRole("option").first().click();
  await expect(page).toHaveURL(`${base}/el/paternity`);

  await open(page, `${base}/el/services?sector=water`);
  await expect(page.getByLabel(madeUp("Sector"), { exact: true }).locator(":checked")).toHaveText(
    madeUp("Water"),
  );
  await page
    .locator("footer")
    .getByRole("link", { name: madeUp("Privacy Policy") })
    .click();
  await expect(page.locator("h1[lang=en]")).toHaveText("Your Secrets");
  await page.reload();
  await hydrated(page);
  await expect(page.locator("h1[lang=en]")).toHaveText("Your Secrets");
});

test("a wrong address gets the language's own not-found page, whatever the browser prefers", async ({
  page,
  faults,
}) => {
  expect((await open(page, `${base}/el/nowhere`)).status()).toBe(404);
  await expect(page.locator("h1")).toHaveText(madeUp("Page not found"));
  await expectFault(faults, /404/);
  const response = await page.request.get(`${base}/`, { headers: { "Accept-Language": "el" } });
  expect(response.url()).toBe(`${base}/home`);
});
