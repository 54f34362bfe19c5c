import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { customer, expectFormKept, field, fillForm, storedInquiries, submit } from "./support/inquiry.ts";
import { expect, holdBack, hydrated, mainScript, open, phone, test } from "./support/test.ts";

/** Sends the form and leaves its page. The returned function lets the answer come. */
async function sendAndLeave(page: Page, responseCode: number) {
  let answer = () => {};
  const answered = new Promise<void>((resolve) => (answer = resolve));
  await page.route("**/api/register", (route) =>
    answered.then(() => route.fulfill({ json: { responseCode } })),
  );
  await open(page, "/contact");
  await fillForm(page);
  await submit(page);
  await page.getByRole("link", { name: "privacy policy", exact: true }).click();
  await expect(page).toHaveTitle(/^Privacy Policy/);
  return answer;
}

test("a send that fails after the visitor has moved on says so, and leads back", async ({ page }) => {
  await page.clock.install();
  (await sendAndLeave(page, 500))();
  await expect(page.locator(".toast")).toContainText("could not be sent");
  await page.clock.runFor(60_000);
  await expectAccessible(page, ".toasts");
  await page.getByRole("link", { name: "Back to the form" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be sent");
  await expect(page.locator(".toast")).toHaveCount(0);
  await expectFormKept(page);
});

test("a send that succeeds after the visitor has moved on thanks them there", async ({ page }) => {
  (await sendAndLeave(page, 200))();
  await expect(page.locator(".toast")).toContainText("Thank you");
  await page.locator(".toast").getByRole("button", { name: "Close" }).click();
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("Back during a send finds the form still sending, and then the thanks", async ({ page }) => {
  const answer = await sendAndLeave(page, 200);
  await page.goBack();
  await expect(page.getByRole("button", { name: "Sending…" })).toBeVisible();
  await expect(field(page, "Name")).not.toBeEditable();
  answer();
  await expect(page.locator(".outcome")).toHaveText(/^Thank you/);
});

test("a reload during a send says once that nothing was confirmed", async ({ page }) => {
  await sendAndLeave(page, 200);
  await open(page, "/contact");
  await expect(page.getByRole("alert")).toContainText("could not confirm");
  await expectFormKept(page);
  await open(page, "/contact");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the thanks gives way to a new quotation list", async ({ page, context }) => {
  await open(page, "/contact");
  await fillForm(page);
  await submit(page);
  await expect(page.locator(".outcome")).toHaveText(/^Thank you/);
  const other = await context.newPage();
  await open(other, "/paternity");
  await other.locator(".test-panel button").click();
  await expect(page.locator(".form-items li")).toHaveCount(1);
  await expect(page.locator(".outcome")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Submit" })).toBeVisible();
});

for (const scripts of ["come late", "never come"]) {
  test(`Submit sends once when the scripts ${scripts}`, async ({ page, ownSite }) => {
    const site = await ownSite({ pages: [] });
    const release = await holdBack(page, mainScript);
    await page.goto(`${site.url}/contact`, { waitUntil: "domcontentloaded" });
    await fillForm(page);
    await submit(page);
    if (scripts === "come late") release();
    await expect(page.getByText(/^Thank you/)).toBeInViewport();
    expect(await storedInquiries(site.data)).toMatchObject([{ name: customer.Name }]);

    release();
  });
}

test("the thanks shows for a form that was posted to the inquiry API, until the next is begun", async ({
  page,
}) => {
  const release = await holdBack(page, mainScript);
  await page.goto("/contact#inquiry_sent", { waitUntil: "domcontentloaded" });
  await expect(page.getByText(/^Thank you/)).toBeInViewport();
  release();
  await hydrated(page);
  await expect(page.getByText(/^Thank you/)).toBeVisible();
  await field(page, "Name").fill("Another");
  await expect(page.getByText(/^Thank you/)).toHaveCount(0);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false, viewport: phone });

  test("Customer Inquiry lands on the form, and a second inquiry can follow the first", async ({
    page,
    ownSite,
  }) => {
    const site = await ownSite({ pages: ["/home"] });
    await page.goto(`${site.url}/home`);
    await page.getByRole("main").getByRole("link", { name: "Customer Inquiry" }).click();
    await expect(field(page, "Name")).toBeInViewport();
    for (const Name of ["First", "Second"]) {
      await fillForm(page, { ...customer, Name });
      await expect(page.getByText(/^Thank you/)).toBeHidden();
      await submit(page);
      await expect(page.getByText(/^Thank you/)).toBeInViewport();
      await page.getByRole("link", { name: "Back to the site" }).click();
    }
    expect(await storedInquiries(site.data)).toHaveLength(2);
  });
});
