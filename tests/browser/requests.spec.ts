import type { Page } from "@playwright/test";
import { frozenText, pageWith } from "../support/content.ts";
import { pasted } from "../support/guide.ts";
import { startSmtp } from "../support/smtp.ts";
import { expectAccessible } from "./support/axe.ts";
import {
  customer,
  field,
  fillForm,
  newReference,
  printed,
  storedInquiries,
  submit,
} from "./support/inquiry.ts";
import { expect, holdBack, hydrated, mainScript, open, phone, test } from "./support/test.ts";

test.use({ viewport: phone });

const formBlock = pasted('"type": "form"');
const complaint = {
  "forms/complaint.json": pasted("Complaint"),
  "pages/complain.json": pageWith([JSON.parse(formBlock.trim().slice(0, -1))]),
};
const scan = {
  name: "rapport été.pdf",
  mimeType: "application/pdf",
  buffer: Buffer.from(Array.from({ length: 70_000 }, (_, n) => (n * 7) % 256)),
};
const items = (page: Page) => page.locator(".form-items li");

async function fillComplaint(page: Page) {
  await fillForm(page, {
    "Your name": "Zoé",
    "Your e-mail": "zoe@example.mu",
    "What happened": "It was <late>.\nTwice.",
  });
  await page.getByRole("radio", { name: "An invoice" }).check();
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });
    const visit = (page: Page, address: string) =>
      javaScriptEnabled ? open(page, address) : page.goto(address);

    test("the manual's complaint form reaches its own recipient whole", async ({ page, ownSite, faults }) => {
      const smtp = await startSmtp();
      const site = await ownSite({
        pages: [],
        files: complaint,
        env: { SMTP_URL: smtp.url, INQUIRY_TO: "desk@lab.example" },
      });
      await visit(page, `${site.url}/complain`);
      await fillComplaint(page);
      await field(page, "Your e-mail").fill("zoe");
      await submit(page);
      await expect(field(page, "Your e-mail")).toBeFocused();
      await expect(field(page, "Your e-mail")).toHaveAccessibleDescription(/^Write an e-mail address/);
      await expect(page.getByRole("radio", { name: "An invoice" })).toBeChecked();
      if (javaScriptEnabled) await expectAccessible(page);
      else faults.length = 0;
      await field(page, "Your e-mail").fill("zoe@example.mu");
      await page.getByLabel("The report").setInputFiles(scan);
      await submit(page);
      await expect(page.locator(".outcome")).toContainText("We have your complaint.");

      const [{ to, parsed }] = await smtp.received(1);
      expect([to, parsed.replyTo.text]).toEqual([["quality@example.com"], "zoe@example.mu"]);
      expect(parsed.subject).toBe(`Complaint from Zoé [${await page.locator(".reference").textContent()}]`);
      expect(parsed.text).toContain(
        "About: An invoice\nWhat happened: It was <late>.\nTwice.\nThe report: rapport été.pdf\nPage: /complain",
      );
      expect(
        parsed.attachments.map(({ filename, content }) => [filename, content.equals(scan.buffer)]),
      ).toEqual([[scan.name, true]]);
      await smtp.stop();
    });

    test("Request Quote carries its test, with samples and urgency, and the thanks gives a sheet of one page", async ({
      page,
      ownSite,
    }) => {
      const site = await ownSite({ pages: ["/services/water_testing"] });
      await visit(page, `${site.url}/services/water_testing#water-microbiology--legionella`);
      const panel = page.locator("#water-microbiology--legionella");
      await expect(panel).toContainText("Ask us before you take the sample");
      await panel.getByRole("link", { name: "Request Quote" }).click();
      await expect(items(page)).toHaveText(["Legionella in water"]);
      await expect(items(page)).toBeInViewport();
      await field(page, "Samples: Legionella in water").fill("3");
      await page.getByLabel("This is urgent").check();
      await fillForm(page);
      await submit(page);
      const reference = await page.locator(".reference").textContent();
      const [{ text, ...stored }] = await storedInquiries(site.data);
      expect(stored).toMatchObject({ reference, suspect: "" });
      expect(text).toContain(
        `- Legionella in water – Samples: 3\nUrgent: Yes\nPage: /contact${javaScriptEnabled ? "\nCame from: /services/water_testing" : ""}`,
      );

      if (javaScriptEnabled)
        await page.getByRole("button", { name: "Print the sample submission sheet" }).waitFor();
      const sheet = await printed(page);
      expect(sheet.totalPages).toBe(1);
      for (const words of [
        reference,
        customer.Company,
        "Legionella in water 3 Ask us before",
        "Handed in by",
      ])
        expect(sheet.text).toContain(words);
      expect(sheet.text).not.toMatch(/Thank you|Opening Hours/);
    });
  });
}

test("from every test's page, the request names the test", async ({ page }) => {
  const offers = await (await page.request.get("/assets/data/offers.json")).json();
  const pages = offers.filter(({ id, isService }) => !id.includes("#") && !isService);
  expect(pages).toHaveLength(22);
  for (const { id } of pages) {
    const [, link] = /href="([^"]*)"[^>]*>Request Quote/.exec(
      (await (await page.request.get(id)).text()).split('id="page_closing"')[1],
    );
    expect(await (await page.request.get(link.replaceAll("&amp;", "&"))).text()).toContain(
      `name="_item" value="${id}"`,
    );
  }
});

test("the button under the tabs carries the chosen test, and adds no group to tests that were picked", async ({
  page,
}) => {
  const closing = page.locator("#page_closing").getByRole("link");
  await open(page, "/watermicrobiology");
  await expect(page.getByRole("button", { name: "Add all 7 tests: Water Microbiology" })).toBeVisible();
  await page.getByRole("tab", { name: "Salmonella" }).click();
  await closing.click();
  await expect(items(page)).toHaveText(["Salmonella in water"]);
  await open(page, "/watermicrobiology");
  await closing.click();
  await expect(page).toHaveURL("/contact?scrollToForm=true");
  await expect(items(page)).toHaveText(["Salmonella in water"]);
  await open(page, "/waterchemistry");
  await closing.click();
  await expect(items(page)).toHaveText(["Salmonella in water", "Water Chemistry (all 5 tests)"]);
});

test("a link that is followed before the scripts come keeps its test, which can then be removed for good", async ({
  page,
}) => {
  const [release, releaseOffers] = [await holdBack(page, mainScript), await holdBack(page, /offers\.json/)];
  await page.goto("/paternity");
  await page.getByRole("link", { name: "Request Quote" }).first().click();
  await field(page, "Samples: Paternity Test").fill("2");
  release();
  await hydrated(page);
  await expect(items(page)).toHaveCount(1);
  await expect(field(page, "Samples: Paternity Test")).toHaveValue("2");
  await page.getByRole("button", { name: "Remove Paternity Test" }).click();
  await expect(page).not.toHaveURL(/paternity/);
  releaseOffers();
  await page.reload();
  await hydrated(page);
  await expect(items(page)).toHaveCount(0);
});

test("a sheet with a dozen tests still has one page", async ({ page }) => {
  const offers = await (await page.request.get("/assets/data/offers.json")).json();
  await page.addInitScript(
    (list) => localStorage.setItem("quotation", list),
    JSON.stringify(offers.slice(0, 12)),
  );
  await open(page, "/contact");
  await fillForm(page);
  await submit(page);
  await page.getByRole("button", { name: /^Print/ }).waitFor();
  expect(await printed(page)).toMatchObject({
    totalPages: 1,
    text: expect.stringContaining(offers[11].name.split(" ")[0]),
  });
});

test("a wrong file is named at once and nothing is sent; a draft outlasts a reload; an upload shows its progress", async ({
  page,
  ownSite,
  context,
}) => {
  const files = {
    ...complaint,
    "pages/paternity.json": frozenText("pages/paternity.json").replace('"blocks": [', `$&${formBlock}`),
  };
  const site = await ownSite({ pages: [], files });
  await open(page, `${site.url}/paternity`);
  await fillComplaint(page);
  const [report, error] = [page.getByLabel("The report"), page.locator(".field-error")];
  await report.setInputFiles({ ...scan, name: "setup.exe" });
  await expect(error).toHaveText("setup.exe is not a document, a spreadsheet or a picture.");
  await report.setInputFiles([scan, { ...scan, name: "big.pdf", buffer: Buffer.alloc(11e6) }]);
  await submit(page);
  await expect(error).toHaveText(/larger than 10 MB/);
  await page.getByRole("button", { name: "Remove big.pdf" }).click();
  await expect(error).toHaveCount(0);
  await expectAccessible(page, "form");

  await page.reload();
  await expect(error).toHaveText(`Choose again, as files are not kept: ${scan.name}`);
  await submit(page);
  await expect(report).toBeFocused();
  await expect(page.getByRole("radio", { name: "An invoice" })).toBeChecked();
  await report.setInputFiles({ ...scan, buffer: Buffer.alloc(600_000) });
  const network = await context.newCDPSession(page);
  await network.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 200_000,
  });
  await submit(page);
  await page.waitForFunction(() => document.querySelector("progress")?.value % 1 > 0);
  await expect(page.locator(".outcome")).toContainText("We have your complaint.");
  expect(await storedInquiries(site.data)).toMatchObject([
    { attachments: [scan.name], text: expect.stringContaining("About:\n- Paternity Test") },
  ]);
});

test("editors can add a field to the inquiry form and make one optional", async ({ page, ownSite }) => {
  const inquiry = frozenText("inquiry.json")
    .replace('"required":', `${pasted("moreFields")}$&`)
    .replace('"label": "Company"', '"required": false, $&');
  const site = await ownSite({ pages: [], files: { "inquiry.json": inquiry } });
  const { Company: _none, ...person } = customer;
  for (const attached of [[], [scan]]) {
    await open(page, `${site.url}/contact`);
    await fillForm(page, person);
    await page.getByLabel("Results needed by (optional)").fill("2027-03-05");
    await page.getByLabel("Attachments").setInputFiles(attached);
    await submit(page);
    await newReference(page).waitFor();
  }
  const text = expect.stringContaining("Results needed by: 2027-03-05");
  expect(await storedInquiries(site.data)).toMatchObject([
    { text, attachments: [] },
    { text, attachments: [scan.name] },
  ]);
});

test("with an existing API a form travels in htmlContent, with none as an e-mail, and both say that files cannot go", async ({
  page,
  ownSite,
  browser,
}) => {
  const existing = await ownSite({ pages: [], files: complaint, env: { API_BASE: "/backend" } });
  await page.route("**/backend/register", (route) => route.fulfill({ json: { responseCode: 200 } }));
  await open(page, `${existing.url}/complain`);
  await expect(page.locator("form")).toContainText(
    "This form cannot send files. Please e-mail them to quality@example.com.",
  );
  await fillComplaint(page);
  const [request] = await Promise.all([page.waitForRequest("**/backend/register"), submit(page)]);
  expect(request.postDataJSON()).toEqual({
    name: "Zoé",
    company: "–",
    htmlContent: expect.stringMatching(/Complaint[^]*quality@example.com[^]*It was &lt;late&gt;/),
  });
  await expect(page.locator(".outcome")).toHaveText("Thank you. We have your complaint.");

  const none = await ownSite({ pages: ["/paternity"], files: complaint, env: { API_BASE: "none" } });
  await open(page, `${none.url}/complain`);
  await expect(page.locator("[type=file]")).toHaveCount(0);
  await fillComplaint(page);
  await submit(page);
  await expect(page.locator(".outcome a")).toHaveAttribute(
    "href",
    /^mailto:quality@example.com\?subject=Complaint.*An%20invoice/,
  );
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(`${none.url}/paternity`);
  await expect(plain.getByRole("link", { name: "Request Quote" }).first()).toHaveAttribute(
    "href",
    /^mailto:.*Paternity%20Test/,
  );
  await plain.close();
});

test("the catalogue is narrowed by typing, has the kits, and is short on a phone", async ({ page }) => {
  await open(page, "/services");
  const rows = page.locator(".test-row:visible .card-title");
  expect((await page.locator("#every-test").boundingBox()).height / (await rows.count())).toBeLessThan(110);
  await page.getByLabel("Find a test").fill("legionnaires test");
  await expect(rows).toHaveText(["Legionella in water"]);
  await expect(page.getByLabel("Sector", { exact: true }).locator("option")).toHaveText([
    "All sectors",
    "Water",
  ]);
  await page.getByLabel("Find a test").fill("basic");
  await page.getByRole("button", { name: "Add to quotation: Basic Kit (Water Test Kits)" }).click();
  await expectAccessible(page);
  await rows.click();
  await expect(page).not.toHaveURL(/\/services/);
  await expect(page.getByRole("button", { name: /^In your quotation: Basic Kit/ })).toBeInViewport();
  await page.goBack();
  await expect(page.getByLabel("Find a test")).toHaveValue("basic");
  await expect(rows).toHaveCount(1);
});
