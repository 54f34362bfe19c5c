// A request goes to the test's own form, says what was on the screen, is stored once and can be found again.
import type { Page } from "@playwright/test";
import { frozenText } from "../support/content.ts";
import { expectAccessible } from "./support/axe.ts";
import { type BuiltSite, startSite } from "./support/built-site.ts";
import { customer, field, fillForm, printed, storedInquiries, submit } from "./support/inquiry.ts";
import { behindSlowLink } from "./support/slow-link.ts";
import { expect, holdBack, holdOnce, hydrated, mainScript, open, phone, test } from "./support/test.ts";

function changed(path: string, change: (file) => unknown) {
  const file = JSON.parse(frozenText(path));
  change(file);
  return { [path]: JSON.stringify(file) };
}

const visitForm = { type: "form", id: "request", form: "forms/visit.json" };
const withOwnForm = (file) => {
  file.test.action = { label: "Book a visit", link: "#request" };
  file.blocks.push(visitForm);
};
const files = {
  "forms/visit.json": JSON.stringify({
    title: "Visit",
    fields: [{ name: "name", label: "Name", kind: "text", required: true }],
  }),
  ...changed("pages/paternity.json", withOwnForm),
  ...changed("pages/hereditary.json", withOwnForm),
  ...changed("pages/services/dna.json", (file) => file.blocks.push(visitForm)),
  ...changed("pages/dna.json", (file) =>
    file.blocks.push({ type: "text", markdown: "[Book now](/services/dna#request)" }),
  ),
  ...changed("pages/germs.json", (file) => (file.test.code = "W-001")),
  ...changed("inquiry.json", (file) => (file.moreFields = [{ name: "files", label: "Files", kind: "file" }])),
  ...changed("site.json", (file) => (file.translations = [{ language: "fr", name: "Français" }])),
};

let site: BuiltSite;
let link: Awaited<ReturnType<typeof behindSlowLink>> | undefined;
test.describe.configure({ mode: "default" });
test.afterAll(() => (link?.stop(), site?.stop()));
test.use({
  viewport: phone,
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, provide) => {
    site ??= await startSite({ files });
    link ??= await behindSlowLink(site.url);
    await provide(link.url);
  },
});

const items = (page: Page) => page.locator(".form-items li > span");
const subjects = (page: Page) => page.locator(".form-subject:visible strong");
const pdf = (name: string, text = "%PDF") => ({
  name,
  mimeType: "application/pdf",
  buffer: Buffer.from(text),
});
const stored = async (name: string) =>
  (await storedInquiries(site.data)).filter((each) => each.name === name);
const list = (page: Page, entries: object[]) =>
  page.addInitScript((json) => (localStorage.quotation ??= json), JSON.stringify(entries));

async function send(page: Page, Name: string) {
  await fillForm(page, { ...customer, Name });
  await submit(page);
  return page.locator(".outcome .reference").textContent();
}

test("every way of asking for a test with a form of its own leads there, and names it", async ({ page }) => {
  await open(page, "/paternity");
  await page.getByRole("link", { name: "Request Quote" }).click();
  await expect(page).toHaveURL("/paternity#request");
  await open(page, "/dna#paternity");
  await page.getByRole("link", { name: "Book now" }).click();
  await expect(subjects(page)).toHaveText(["Paternity Test"]);

  await page.getByRole("button", { name: "Add to quotation: Paternity Test" }).click();
  await open(page, "/germs");
  await page.getByRole("link", { name: "Your quotation: 1" }).click();
  await expect(page).toHaveURL("/paternity#request");

  await open(page, "/germs");
  await page.getByRole("link", { name: "Request Quote" }).first().click();
  await expect(items(page)).toHaveText([/^Germ.*W-001$/]);
  await send(page, "Two forms");
  await page.locator(".other-forms").getByRole("link", { name: "Paternity Test" }).click();
  await expect(subjects(page)).toHaveText(["Paternity Test"]);
  await field(page, "Name").fill("Two forms");
  await submit(page);
  await expect(page.locator(".outcome")).toContainText("Thank you");
  await expect(page.locator(".quotation-count")).toHaveCount(0);
  const [inquiry, visit] = await stored("Two forms");
  expect(inquiry.text).toMatch(/for:\n- W-001: Germ[^\n]*\nPage/);
  expect(visit.text).toContain("About:\n- Paternity Test\nPage");
});

test.describe("a list that was stored with only ids, names and counts", () => {
  test("keeps a group's other tests, and their samples, when one is taken out", async ({ page }) => {
    await list(page, [{ id: "/waterchemistry", name: "Water Chemistry", count: "4" }]);
    await open(page, "/waterchemistry");
    await page
      .getByRole("tabpanel")
      .getByRole("button", { name: /^In your quotation/ })
      .click();
    await open(page, "/contact");
    await expect(items(page)).toHaveCount(4);
    for (const index of [0, 1, 2, 3]) await expect(page.getByLabel(/^Samples: /).nth(index)).toHaveValue("4");
  });

  test("does not become the whole group by the page's link to the form", async ({ page }) => {
    await list(page, [{ id: "/waterchemistry#solids", name: "Solids" }]);
    await open(page, "/waterchemistry");
    const closing = page.locator("#page_closing").getByRole("link");
    await expect(closing).toHaveAttribute("href", "/contact?scrollToForm=true");
    await closing.click();
    await expect(items(page)).toHaveText([/solids/i]);
  });

  test("is not held up by a count that a test's own form does not show", async ({ page }) => {
    await list(page, [{ id: "/hereditary", name: "Hereditary", count: "2 or 3" }]);
    await open(page, "/paternity");
    await expect(subjects(page)).toHaveCount(2);
    await field(page, "Name").fill("Old count");
    await submit(page);
    await expect(page.locator(".outcome")).toContainText("Thank you");
  });
});

test("a page that is no test names itself, or lets the test be chosen", async ({ page }) => {
  await open(page, "/services/genetic-counselling");
  await page.locator("main a[href*=scrollToForm]").click();
  await open(page, "/water-test-kits");
  await page.getByRole("link", { name: "Request Quote" }).click();
  await expect(items(page)).toHaveText(["Genetic Counselling", "Water Test Kits"]);
  await page.goBack();
  await page.getByRole("button", { name: /^Add to quotation: Basic/ }).click();
  await page.getByRole("link", { name: "Request Quote" }).click();
  await expect(items(page)).toHaveText(["Genetic Counselling", "Basic Kit (Water Test Kits)"]);

  await open(page, "/services/dna");
  await page.getByRole("combobox", { name: "About" }).selectOption("Paternity Test");
  await field(page, "Name").fill("Chosen");
  await submit(page);
  await expect(page.locator(".outcome")).toContainText("Thank you");
  expect((await stored("Chosen"))[0].text).toContain("About:\n- Paternity Test\nPage");
});

test("the thanks stays in the tab that sent, and another tab has a fresh form", async ({ page }) => {
  await open(page, "/dna#paternity");
  await field(page, "Name").fill("Tabs");
  await submit(page);
  const reference = await page.locator(".reference:visible").textContent();
  await page.getByRole("tab", { name: "Hereditary" }).click();
  await expect(page.getByRole("button", { name: "Submit" })).toBeVisible();
  await expect(page.getByRole("tabpanel", { name: "Hereditary" })).not.toContainText(
    new RegExp(`Thank you|${reference}`),
  );
});

test("a list never has an unknown test, nor a group beside one of its own", async ({ page }) => {
  await open(page, "/contact?for=/nope");
  await expect(page).toHaveURL("/contact");
  await expect(items(page)).toHaveCount(0);
  await open(page, "/waterchemistry");
  await page.getByRole("button", { name: /^Add to quotation: pH/ }).click();
  await page.getByRole("button", { name: /^Add all 5/ }).click();
  await expect(page.locator(".quotation-count")).toHaveText("1");
  await page.getByRole("button", { name: /^In your quotation: pH/ }).click();
  await expect(page.locator(".quotation-count")).toHaveText("4");
});

test("files add up under their own names, and a refused one is named at its field", async ({
  page,
  faults,
}) => {
  await open(page, "/contact");
  const input = page.locator("[type=file]");
  await input.setInputFiles(pdf('Pipe 2" sample.pdf'));
  await input.setInputFiles(pdf("virus.pdf", `MZ${"\0".repeat(8e6)}`));
  await fillForm(page, { ...customer, Name: "Files" });
  await submit(page);
  await expect(input).toBeFocused();
  await expect(input).toHaveAccessibleDescription(/^virus.pdf is a program/);
  await expect(page.getByText("try again")).toHaveCount(0);
  faults.length = 0;
  await input.setInputFiles(pdf("order.pdf"));
  await send(page, "Files");
  expect(await stored("Files")).toMatchObject([{ attachments: ['Pipe 2" sample.pdf', "order.pdf"] }]);
});

test("a count is checked, nothing changes during a send, and a lost answer gives one inquiry", async ({
  page,
  faults,
}) => {
  await open(page, "/germs");
  await page.getByRole("link", { name: "Request Quote" }).first().click();
  const count = page.getByRole("textbox", { name: /^Samples/ });
  await fillForm(page, { ...customer, Name: "Once" });
  await count.fill("2.5");
  await submit(page);
  await expect(count).toBeFocused();
  await expect(count).toHaveAccessibleDescription(/whole number/);
  await count.fill("2");
  const held = holdOnce(page, "**/api/register");
  await submit(page);
  await expect(count).not.toBeEditable();
  await expect(page.getByLabel("This is urgent")).toBeDisabled();
  await (await held).fetch();
  await (await held).abort();
  await expect(page.getByRole("alert")).toBeVisible();
  faults.length = 0;

  await open(page, "/fr/contact");
  await page.getByRole("button", { name: "Envoyer" }).click();
  const reference = await page.locator(".reference").textContent();
  expect(await stored("Once")).toMatchObject([{ reference }]);
});

test("the rate limit gives its reason", async ({ page, faults }) => {
  await page.route("**/api/register", (route) =>
    route.fulfill({ status: 429, headers: { "Retry-After": "200" } }),
  );
  await open(page, "/contact");
  await fillForm(page);
  await submit(page);
  await expect(page.getByRole("alert")).toContainText(/^Too many requests.*in 4 min/);
  faults.length = 0;
});

test("the reference and a sheet with a row for each sample can be found again, and removed", async ({
  page,
}) => {
  await list(page, [
    { id: "/germs", name: "", count: "16" },
    { id: "/decontamination", name: "", count: "20" },
    { id: "/watermicrobiology", name: "", count: "1" },
  ]);
  await open(page, "/contact");
  await expect(items(page).first()).toContainText("W-001");
  const reference = await send(page, "Sheet");
  await page.getByRole("link", { name: "Français" }).click();
  await expect(page.locator(".receipts")).toContainText(reference);
  await open(page, "/contact");
  await expectAccessible(page, ".receipts");
  expect(await page.evaluate(() => localStorage.receipts)).not.toContain("Two samples");
  await page.evaluate(() => (window.print = () => {}));
  await page.getByRole("button", { name: /^Print/ }).click();
  await expect(page.locator(".sheet-blanks tbody tr")).toHaveCount(37);
  const { text } = await printed(page);
  expect(text).toContain(reference);
  expect(text.match(/Decontamination/g)).toHaveLength(21);

  await page.getByRole("button", { name: `Remove from this browser: ${reference}` }).click();
  await page.reload();
  await hydrated(page);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/Sheet|Fish/);
  await expect(page.locator(".receipts")).toHaveCount(0);
});

test("with stalled scripts, Submit sends the list, and the browser keeps the receipt", async ({ page }) => {
  await list(page, [{ id: "/germs", name: "Germs", count: "3" }]);
  const release = await holdBack(page, mainScript);
  await page.goto("/contact", { waitUntil: "domcontentloaded" });
  const reference = await send(page, "Stalled");
  expect((await stored("Stalled"))[0].text).toMatch(/W-001: .* – Samples: 3/);
  release();
  await open(page, "/contact");
  await expect(page.locator(".receipts")).toContainText(reference);
  await expect(items(page)).toHaveCount(0);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("a change of language keeps the test, and an old link leads to a test's own form", async ({
    page,
  }) => {
    await page.goto("/germs");
    await page.getByRole("link", { name: "Request Quote" }).first().click();
    await page.getByRole("link", { name: "Français" }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await expect(items(page)).toHaveText([/W-001/]);
    await page.goto("/contact?for=/paternity");
    await expect(subjects(page)).toHaveText(["Paternity Test"]);
    await expect(subjects(page)).toBeInViewport();
  });

  test("a file that the refused form could not hand back is asked for", async ({ page, faults }) => {
    await page.goto("/contact");
    await page.locator("[type=file]").setInputFiles(pdf("order.pdf"));
    await submit(page);
    await fillForm(page, { ...customer, Name: "Plain" });
    await submit(page);
    await expect(page.locator(".field-error")).toHaveText("Choose again, as files are not kept: order.pdf");
    faults.length = 0;
    await page.getByRole("checkbox", { name: /order.pdf/ }).uncheck();
    await submit(page);
    await expect(page.getByText(/^Thank you/)).toBeVisible();
  });
});
