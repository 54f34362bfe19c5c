import { readFileSync } from "node:fs";
import { frozenContent, frozenText } from "../support/content.ts";
import { pasted } from "../support/guide.ts";
import { onlyPages } from "../support/only-pages.ts";
import { filesHolding } from "../support/staff.ts";
import { customer, fillForm, submit } from "./support/inquiry.ts";
import { expectFitting, signInAs, test } from "./support/staff.ts";
import { expect, hydrated, open, phone } from "./support/test.ts";

test.use({ viewport: phone });

test("an inquiry with attachments goes from a visitor's phone to erasure, with mail down part of the way", async ({
  page,
  staffSite,
}) => {
  test.setTimeout(240_000);
  const inquiry = frozenText("inquiry.json").replace('"required":', `${pasted("moreFields")}$&`);
  const site = await staffSite({ files: frozenContent(onlyPages(["/air"], { "inquiry.json": inquiry })) });
  await site.add("Olga", "owner");
  await page.goto(`${site.url}/inbox`);
  await signInAs(page, site, "Olga");
  await expect(page.getByRole("status")).toHaveText("There are none.");

  site.smtp.setDown(true);
  const scan = {
    name: "rapport été.pdf",
    mimeType: "application/pdf",
    buffer: Buffer.from("%PDF-1.7 Grandbaie"),
  };
  await open(page, `${site.server().url}/air`);
  await page
    .getByRole("button", { name: /Add to quotation/ })
    .first()
    .click();
  await page.goto(`${site.server().url}/contact`);
  await hydrated(page);
  await fillForm(page, { ...customer, Company: "Grandbaie & <Fils>" });
  await page
    .getByLabel(/^Samples/)
    .first()
    .fill("3");
  await page.getByLabel("Attachments").setInputFiles([scan, { ...scan, name: "plan.pdf" }]);
  await submit(page);
  const reference = await page.locator(".reference").textContent();

  await expect(async () => {
    await page.goto(`${site.url}/inbox`);
    await expect(page.getByRole("alert")).toContainText("nobody has been told of 1 inquiry", {
      timeout: 500,
    });
  }).toPass();
  await page.getByRole("searchbox").pressSequentially(`${reference.toLowerCase()}\n`);
  // The list before the search shows the same inquiry.
  await page.waitForURL(({ searchParams }) => searchParams.get("q") === reference.toLowerCase());
  await expect(page.getByRole("listitem")).toContainText(/Grandbaie & <Fils>.*Air.*English.*2 files.*New/);
  await expectFitting(page, "inbox");
  site.smtp.setDown(false);
  await page.getByRole("button", { name: "Send again" }).click();
  await expect.poll(() => site.smtp.messages.at(-1).parsed.subject).toContain(reference);

  await page.getByRole("link", { name: /Grandbaie/ }).click();
  await expect(page.getByRole("main")).toContainText(/<script>alert\("x"\)<\/script>[^]*Samples: 3/);
  await expect(page.getByRole("link", { name: "Reply" })).toHaveAttribute(
    "href",
    new RegExp(`^mailto:a%2Bb@example.mu\\?subject=.*${reference}`),
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: scan.name }).click(),
  ]);
  expect(readFileSync(await download.path())).toEqual(scan.buffer);
  await page.getByRole("button", { name: "Take it" }).click();
  await page.getByLabel("Note").pressSequentially("Quoted Grandbaie Rs 1,250");
  await page.getByRole("button", { name: "Mark as answered" }).click();
  await expect(page.getByRole("form", { name: "Answered" })).toContainText(
    /Olga took it.*Olga marked it as answered.*Rs 1,250/,
  );
  await expectFitting(page, "inquiry");
  await page.getByRole("link", { name: "Sample sheet" }).click();
  await expect(page.locator(".sheet")).toContainText(reference);
  await expectFitting(page, "sheet");
  for (const screen of ["summary", "settings"]) {
    await page.goto(`${site.url}/inbox/${screen}`);
    await expectFitting(page, screen);
  }

  await page.getByRole("link", { name: "Erasure" }).click();
  await page.getByRole("searchbox").pressSequentially("A+B@example.mu\n");
  await expect(page.getByRole("checkbox", { name: reference })).toBeChecked();
  await expectFitting(page, "erasure");
  await page.getByRole("button", { name: "Erase…" }).click();
  await expect(page.getByRole("main")).toContainText("beyond the server's reach");
  expect(filesHolding(site.data, /grandbaie/i)).toHaveLength(3);
  await page.getByRole("button", { name: "Erase for good" }).click();
  await expect(page.getByRole("listitem")).toHaveText(new RegExp(`^${reference}, on .* by Olga$`));
  expect(filesHolding(site.data, /grandbaie/i)).toEqual([]);
});
