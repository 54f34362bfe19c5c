import type { Route } from "@playwright/test";
import { startSmtp } from "../support/smtp.ts";
import { expectAccessible } from "./support/axe.ts";
import { customer, expectFormKept, field, fillForm, storedInquiries, submit } from "./support/inquiry.ts";
import {
  expect,
  holdBack,
  holdOnce,
  hydrated,
  open,
  phone,
  scrollY,
  stopClock,
  test,
} from "./support/test.ts";

const messages = [
  "Name is required.",
  "Company is required.",
  "Address is required.",
  "Valid email is required.",
  "Phone number is required.",
  "Description is required.",
];

test("messages show only after a submit attempt, and go as each field is corrected", async ({ page }) => {
  await open(page, "/contact");
  const errors = page.locator(".field-error");
  await fillForm(page, { Name: "   ", Email: "nobody@" });
  await expect(errors).toHaveCount(0);
  await submit(page);
  await expect(errors).toHaveText(messages);
  await expect(field(page, "Name")).toBeFocused();
  await expect(field(page, "Name")).toHaveAccessibleDescription("Name is required.");
  await expectAccessible(page);

  await fillForm(page, { Name: "Ann", Company: "Private" });
  await expect(errors).toHaveText(messages.slice(2));
  await submit(page);
  await expect(field(page, "Address")).toBeFocused();
});

test("the form is at most 600 px wide, and its fields have their types", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1000 });
  await open(page, "/contact");
  expect((await page.locator("form").boundingBox())?.width).toBe(600);
  await expect(page.locator("form")).toHaveAttribute("novalidate");
  const kinds = await page
    .locator("form input[required]")
    .evaluateAll((inputs) =>
      inputs.map((input) => `${input.getAttribute("type")} ${input.getAttribute("autocomplete")}`),
    );
  expect(kinds).toEqual(["text name", "text organization", "text address-line1", "email email", "tel tel"]);
});

test("a text past its limit is refused with its length, and never cut", async ({ page }) => {
  await open(page, "/contact");
  await fillForm(page, { ...customer, Description: "x".repeat(10_001) });
  await submit(page);
  await expect(page.locator(".field-error")).toHaveText([
    "Please shorten this to 10000 characters. It has 10001.",
  ]);
  expect(await field(page, "Description").inputValue()).toHaveLength(10_001);
});

test("an inquiry typed in the browser is sent once and arrives whole at an SMTP server", async ({
  page,
  ownSite,
}) => {
  const smtp = await startSmtp();
  const site = await ownSite({ pages: [], env: { SMTP_URL: smtp.url, INQUIRY_TO: "desk@lab.example" } });
  const posts: Record<string, string>[] = [];
  page.on(
    "request",
    (request) => request.url().endsWith("/api/register") && posts.push(request.postDataJSON()),
  );
  const release = await holdBack(page, "**/api/register");
  await open(page, `${site.url}/contact`);
  await fillForm(page);
  await page.getByRole("button", { name: "Submit" }).dblclick();
  await field(page, "Name").press("Enter");
  release();

  await expect(page.getByRole("status").filter({ hasText: "Thank you" })).toBeFocused();
  await expect(page.getByRole("button", { name: /Submit|Sending/ })).toHaveCount(0);
  for (const label of Object.keys(customer)) await expect(field(page, label)).toHaveValue("");
  await expectAccessible(page);
  expect(posts).toEqual([
    {
      name: customer.Name,
      company: customer.Company,
      htmlContent: expect.stringContaining("samples.<br>&lt;script&gt;"),
    },
  ]);

  const [mail] = await smtp.received(1);
  for (const value of Object.values(customer)) expect(mail?.parsed.text).toContain(value.trim());
  expect(mail?.to).toEqual(["desk@lab.example"]);
  expect(mail?.parsed.replyTo?.value[0]?.address).toBe("a+b@example.mu");
  await smtp.stop();

  await page.reload();
  await hydrated(page);
  await expect(field(page, "Name")).toHaveValue("");
});

const failures: Record<string, (route: Route) => Promise<void>> = {
  "another code under HTTP 200": (route) => route.fulfill({ json: { responseCode: 400 } }),
  "a 500": (route) => route.fulfill({ status: 500, json: { responseCode: 200 } }),
  "HTML instead of JSON": (route) => route.fulfill({ contentType: "text/html", body: "<h1>Sign in</h1>" }),
  "an empty answer": (route) => route.fulfill({ status: 204 }),
  "no network": (route) => route.abort("internetdisconnected"),
};

test("each way of failing shows the error block and keeps every word, until a send succeeds", async ({
  page,
  faults,
}) => {
  await open(page, "/contact");
  await fillForm(page);
  const alert = page.getByRole("alert");
  for (const [name, answer] of Object.entries(failures)) {
    await test.step(name, async () => {
      const held = holdOnce(page, "**/api/register");
      await submit(page);
      await expect(alert).toHaveCount(0);
      await answer(await held);
      await expect(alert.locator("a[href^='tel:']")).toBeVisible();
      await expect(alert.getByRole("link", { name: "@" })).toBeVisible();
      await expectFormKept(page);
    });
  }
  await expectAccessible(page, "form");
  await submit(page);
  await expect(page.locator(".outcome")).toHaveText(/^Thank you/);
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.endsWith("/api/register")));
});

test("a draft survives a reload and a visit to another page", async ({ page }) => {
  await open(page, "/contact");
  await fillForm(page);
  await page.reload();
  await expectFormKept(page);
  await page.getByRole("link", { name: "privacy policy", exact: true }).click();
  await expect(page).toHaveTitle(/^Privacy Policy/);
  await page.getByRole("link", { name: "Customer Inquiry" }).click();
  await expectFormKept(page);
});

test("scrollToForm lands on the form after 100 ms, also from the contact page itself", async ({ page }) => {
  await page.clock.install();
  await open(page, "/home");
  await stopClock(page);
  for (const _visit of ["from another page", "from the same page"]) {
    await page.evaluate(() => scrollTo(0, 0));
    await page.getByRole("banner").getByRole("link", { name: "Customer Inquiry" }).click();
    await expect(page).toHaveURL("/contact?scrollToForm=true");
    await page.clock.runFor(90);
    expect(await scrollY(page)).toBe(0);
    const landed = page.evaluate(() =>
      new Promise((done) => addEventListener("scrollend", done)).then(() => {}),
    );
    await page.clock.runFor(20);
    await landed;
    await expect(page.getByRole("button", { name: "Submit" })).toBeInViewport();
    await expect(field(page, "Name")).toBeInViewport();
  }
});

test("scrollToForm in a typed address finds the form on a phone, and scrolls 800 px where there is none", async ({
  page,
}) => {
  await page.setViewportSize(phone);
  await open(page, "/contact?scrollToForm=true");
  await expect(field(page, "Name")).toBeInViewport();
  await open(page, "/about_us?scrollToForm=true");
  await expect.poll(() => scrollY(page)).toBe(800);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the form reports its faults, keeps the words, and is then stored", async ({
    page,
    ownSite,
    faults,
  }) => {
    const site = await ownSite({ pages: [] });
    await page.goto(`${site.url}/contact`);
    await expect(page.getByText("Thank you")).toBeHidden();
    await fillForm(page, { ...customer, Email: "nobody" });
    await submit(page);
    await expect(page.getByText("Valid email is required.")).toBeVisible();
    faults.length = 0;
    await fillForm(page, { Email: customer.Email });
    await submit(page);
    await expect(page.getByText(/^Thank you/)).toBeInViewport();
    const [inquiry] = await storedInquiries(site.data);
    expect(inquiry?.text).toContain(customer.Description);
  });
});

test("a quotation list that the first release stored is still the visitor's", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("quotation", '["Legionella spp","Basic Kit"]'));
  await open(page, "/contact");
  await expect(page.locator(".form-items li")).toHaveText(["Legionella spp", "Basic Kit (Water Test Kits)"]);
  await page.getByRole("contentinfo").getByRole("link", { name: "Distribution B2B" }).click();
  await expect(page.getByRole("button", { name: /^In your quotation: Basic Kit/ })).toBeVisible();
});
