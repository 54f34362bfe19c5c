import { submit } from "./support/inquiry.ts";
import { expect, expectFault, holdBack, hydrated, mainScript, open, test } from "./support/test.ts";
import { translate } from "./support/translator.ts";

test("a translated page can be searched, and its quotation sent", async ({ page }) => {
  await open(page, "/home");
  await page.evaluate(translate);
  await page.keyboard.press("/");
  await expect(page.getByRole("dialog").getByRole("status")).toBeEmpty();
  await page.keyboard.type("legionella", { delay: 30 });
  await expect(page.getByRole("option").first().locator("mark").first()).toHaveText("LEGIONELLA");
  await page.keyboard.press("Enter");

  const button = page.getByRole("tabpanel").getByRole("button", { name: /quotation: Legionella/ });
  await button.click();
  await expect(button).toHaveText("IN YOUR QUOTATION");
  await page.getByRole("link", { name: "Your quotation: 1" }).click();
  await submit(page);
  await expect(page.getByText("NAME IS REQUIRED.")).toBeVisible();
  for (const control of await page.locator("form [required]").all()) await control.fill("a@example.org");
  await submit(page);
  await expect(page.locator(".outcome")).toHaveText(/^THANK YOU/);
});

test("a page that was translated before the scripts came still starts", async ({ page, faults }) => {
  const release = await holdBack(page, mainScript);
  await page.goto("/paternity", { waitUntil: "domcontentloaded" });
  await page.evaluate(translate);
  release();
  await hydrated(page);
  await expectFault(faults, /error #418/);
  await page.locator(".test-panel button").click();
  await expect(page.locator(".test-panel button")).toHaveText("IN YOUR QUOTATION");
});
