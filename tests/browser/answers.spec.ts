import { expect, expectFault, holdBack, open, phone, test } from "./support/test.ts";

test("the finder asks what 1,200 means", async ({ page }) => {
  await open(page, "/waterchemistry#total-hardness");
  const input = page.locator(".band-input input");
  await input.fill("1,200");
  await expect(page.locator("output")).toHaveText("Which number do you mean?");
  await expect(page.locator(".bands [aria-current]")).toHaveCount(0);
  await expect(page.locator(".band-input button")).toHaveText(["1.2", "1200"]);
  await page.getByRole("button", { name: "1200" }).click();
  await expect(page.locator("output")).toHaveText(/very hard/i);
  await expect(input).toBeFocused();
});

test("the search says when it changed a word, and keeps the offer to ask", async ({ page }) => {
  await open(page, "/home");
  await page.keyboard.press("/");
  await page.keyboard.type("gold");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Nothing matches “gold”. Ask us");
  await expect(dialog).toContainText(/These results are for “.o.d” instead/);
  await expect(dialog.getByRole("link", { name: "Customer Inquiry" })).toBeVisible();
  await expect(dialog.getByRole("option").first()).toBeVisible();
});

test("the search says that it is loading, and Enter waits for it", async ({ page }) => {
  const release = await holdBack(page, "**/search.json");
  await open(page, "/home");
  await page.keyboard.press("/");
  await page.keyboard.type("limescale");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Loading the search…")).toBeVisible();
  release();
  await expect(page).toHaveURL("/waterchemistry#total-hardness");
});

test("the one Copy link and the address name the nested tab that shows", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/services/water_testing");
  const choose = (name: string) => page.getByRole("tab", { name }).click();
  await choose("Water Microbiology");
  const outer = page.url();
  await choose("Legionella spp");
  const inner = page.url();
  await choose("Water Chemistry");
  await choose("Water Microbiology");
  expect(page.url()).toBe(inner);
  await page.getByRole("button", { name: "Copy link" }).filter({ visible: true }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(inner);

  await page.goto(outer);
  await expect(page.getByRole("tab", { selected: true })).toHaveText(["Water Microbiology", /Total Viable/]);
});

for (const [address, said] of [
  ["/water-tests", "These pages come closest"],
  ["/zzzqqq", "No page comes close"],
] as const) {
  test(`what is suggested for ${address} moves nothing`, async ({ page, faults }) => {
    await page.setViewportSize(phone);
    const release = await holdBack(page, "**/search.json");
    await open(page, address);
    const below = page.getByRole("heading", { name: "Where to go from here" });
    const before = await below.boundingBox();
    release();
    await expect(page.getByText(said)).toBeVisible();
    expect(await below.boundingBox()).toEqual(before);
    await expectFault(faults, /404/);
  });
}
