import { pageWith } from "../support/content.ts";
import { expectAccessible } from "./support/axe.ts";
import { fillForm, storedInquiries, submit } from "./support/inquiry.ts";
import { expect, expectFault, holdBack, holdOnce, hydrated, open, phone, test } from "./support/test.ts";

test("from /home, a search for legionella and a second test become one stored inquiry", async ({
  page,
  ownSite,
}) => {
  const site = await ownSite({ pages: ["/home", "/watermicrobiology", "/bacterial"] });
  await open(page, `${site.url}/home`);
  await page.keyboard.press("/");
  await page.keyboard.type("legionella");
  await expect(page.getByRole("option").first().locator("mark").first()).toHaveText("Legionella");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Legionella spp");
  await expect(page.getByRole("tab", { selected: true })).toBeFocused();
  await page.getByRole("button", { name: "Add to quotation: Legionella in water" }).click();

  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("combobox").fill("usp85");
  await page.getByRole("option").first().click();
  await expect(page).toHaveURL(`${site.url}/bacterial`);
  await page.locator(".test-panel").getByRole("button", { name: "Add to quotation" }).click();
  await page.getByRole("link", { name: "Request Quote" }).last().click();
  await expect(page).toHaveURL(`${site.url}/contact?scrollToForm=true`);
  await fillForm(page);
  await submit(page);
  await expect(page.getByRole("status").filter({ hasText: "Thank you" })).toBeVisible();

  const inquiries = await storedInquiries(site.data);
  expect(inquiries.map(({ text }) => text)).toEqual([
    expect.stringMatching(/Legionella in water[^]*Bacterial Endotoxin/),
  ]);
  await expect(page.locator(".quotation-count")).toHaveCount(0);
});

test("the search loads on first use, keeps what is typed meanwhile, and is a combobox", async ({ page }) => {
  const loaded: string[] = [];
  page.on("request", (request) => /search/.test(request.url()) && loaded.push(request.url()));
  const release = await holdBack(page, "**/search.json");
  await open(page, "/contact");
  await page.getByRole("textbox", { name: "Description" }).pressSequentially("1/2");
  expect(loaded).toEqual([]);

  const [button, box, options] = [
    page.getByRole("button", { name: "Search" }),
    page.getByRole("combobox"),
    page.getByRole("option"),
  ];
  await button.click();
  await page.keyboard.type("water");
  await expect(box).toHaveAttribute("aria-expanded", "false");
  release();
  await expect(box).toHaveAttribute("aria-expanded", "true");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Results: 8");
  for (const [key, index] of [
    ["ArrowDown", 1],
    ["ArrowUp", 0],
    ["ArrowUp", 7],
  ] as const) {
    await page.keyboard.press(key);
    await expect(options.nth(index)).toHaveAttribute("aria-selected", "true");
    await expect(options.nth(index)).toBeInViewport();
    await expect(box).toHaveAttribute(
      "aria-activedescendant",
      (await options.nth(index).getAttribute("id")) ?? "",
    );
  }
  await expectAccessible(page);
  await page.setViewportSize(phone);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button).toBeFocused();
});

test("a result opens the very answer, also on the page that is showing", async ({ page }) => {
  await open(page, "/contact");
  await page.keyboard.press("/");
  await page.keyboard.type("urgently");
  await page.getByRole("option").first().click();
  await expect(page.locator(".accordion details[open] summary")).toHaveText(/urgent/);
  await expect(page.locator(".accordion details[open] summary")).toBeFocused();
  await expect(page.locator(".accordion details[open]")).toBeInViewport();
});

test("a search that fails to load after it was closed tries again when it is opened", async ({
  page,
  faults,
}) => {
  await open(page, "/home");
  const held = holdOnce(page, "**/search.json");
  await page.keyboard.press("/");
  const route = await held;
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await route.abort();
  await expectFault(faults, /ERR_FAILED/);
  await page.keyboard.press("/");
  await page.keyboard.type("water");
  await expect(page.getByRole("option").first()).toBeVisible();
});

test("no match offers the inquiry form, and so does a search that cannot load", async ({ page, faults }) => {
  await page.route("**/search.json", (route) => route.abort(), { times: 1 });
  await open(page, "/home");
  const dialog = page.getByRole("dialog");
  await page.keyboard.press("/");
  await expect(dialog).toContainText("could not be loaded");
  await expectFault(faults, /ERR_FAILED/);
  await page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);

  await page.keyboard.press("/");
  await page.keyboard.type("<b>xylophone");
  await expect(dialog).toContainText("Nothing matches “<b>xylophone”");
  await expectAccessible(page);
  await dialog.getByRole("link", { name: "Customer Inquiry" }).click();
  await expect(page).toHaveURL("/contact?scrollToForm=true");
  await expect(dialog).toHaveCount(0);
});

test("the catalogue filters by sector and standard, with the filter in the address", async ({ page }) => {
  await open(page, "/services");
  const cards = page.locator(".test-card:visible");
  const all = await cards.count();
  await page.getByLabel("Sector", { exact: true }).selectOption("Water");
  await expect(cards).toContainText([
    "Water Chemistry",
    "pH of water",
    "Water Microbiology",
    "Legionella in water",
  ]);
  await page.getByLabel("Standard", { exact: true }).selectOption("ISO 11731");
  await expect(page).toHaveURL("/services?sector=water&standard=iso-11731");

  await page.reload();
  await expect(cards).toHaveCount(1);
  await cards.getByRole("link").click();
  await expect(page).toHaveURL("/watermicrobiology#legionella");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Legionella spp");
  await page.goBack();
  await expect(cards).toHaveText([/^Legionella in water/]);

  await expect(page.getByLabel("Sector", { exact: true }).locator("option")).toHaveText([
    "All sectors",
    "Water",
  ]);
  await page.getByLabel("Find a test").fill("paternity");
  await expect(page.getByText("No test matches")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Show all tests" }).click();
  await expect(cards).toHaveCount(all);
  await expect(page).toHaveURL("/services");
});

test("a shared address with a filter opens at the catalogue", async ({ page }) => {
  await open(page, "/services?standard=USP%20%3C85%3E");
  await expect(page.locator(".test-card:visible")).toHaveCount(1);
  await expect(page.locator(".test-card:visible")).toBeInViewport();
});

test("a new test page appears in the catalogue, the search and related tests by itself", async ({
  page,
  ownSite,
}) => {
  const facts = {
    title: "Jacuzzi check",
    test: { sector: "Water", sample: "One bottle", standards: ["ISO 1"] },
  };
  const site = await ownSite({
    pages: ["/services", "/waterchemistry", "/watermicrobiology"],
    files: { "pages/spa.json": pageWith([{ type: "text", markdown: "Bubbles." }], facts) },
  });
  await open(page, `${site.url}/services?standard=iso-1`);
  await expect(page.locator(".test-card:visible")).toContainText([/Jacuzzi check.*ISO.1/]);
  await page.keyboard.press("/");
  await page.keyboard.type("jacuzi");
  await page.getByRole("option", { name: "Jacuzzi check" }).click();
  await expect(page.locator(".test-panel dd")).toHaveText([
    "ISO 1",
    "stated on your quotation",
    "One bottle",
  ]);
  await expect(page.locator("#page_related h3")).toHaveText(["Water Chemistry", "Water Microbiology"]);
});

test("the quotation list is counted, survives a reload, follows other windows, and can be shortened", async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "/water-test-kits");
  const other = await context.newPage();
  await open(other, "/contact");
  for (const kit of ["Bacteria", "Basic", "Ultimate"])
    await page.getByRole("button", { name: `Add to quotation: ${kit} Kit` }).click();
  await page.getByRole("button", { name: "In your quotation: Basic Kit" }).click();
  await expect(other.locator(".form-items li")).toHaveText([
    "Bacteria Kit (Water Test Kits)",
    "Ultimate Kit (Water Test Kits)",
  ]);
  await other.close();

  await page.reload();
  await hydrated(page);
  await page.getByRole("link", { name: "Your quotation: 2" }).click();
  await expect(page.locator(".form-items")).toBeInViewport();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.getByRole("button", { name: "Remove Bacteria Kit" }).click();
  await expect(page.getByRole("button", { name: "Remove Ultimate Kit" })).toBeFocused();
  await expect(page.getByRole("link", { name: "Your quotation: 1" })).toBeVisible();
});

test("the three kits stand side by side on a wide phone, and as named lines on a narrow one", async ({
  page,
}) => {
  await page.setViewportSize({ ...phone, width: 430 });
  // By the second page the site's font is in the cache, so the widths do not depend on this machine's fonts.
  await open(page, "/services");
  await open(page, "/water-test-kits");
  await expect(page.getByRole("columnheader")).toHaveText(["Bacteria Kit", "Basic Kit", "Ultimate Kit"]);
  await expect(page.getByRole("row", { name: /^Tests/ }).getByRole("cell")).toHaveText(["1", "120", "302"]);
  const overflow = () =>
    page.locator(".side-scroll").evaluate((frame) => frame.scrollWidth - frame.clientWidth);
  expect(await overflow()).toBe(0);
  await page.setViewportSize(phone);
  await expect(page.getByRole("cell", { name: "Basic Kit 120" })).toBeVisible();
  expect(await overflow()).toBe(0);
});

test("breadcrumbs lead up through the page that shows a test in its tab", async ({ page }) => {
  await open(page, "/sterility");
  const links = page.getByRole("navigation", { name: "Breadcrumbs" }).getByRole("link");
  expect(await links.evaluateAll((all) => all.map((link) => link.getAttribute("href")))).toEqual([
    "/home",
    "/services",
    "/services/device",
  ]);
});
