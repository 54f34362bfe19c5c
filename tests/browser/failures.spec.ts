import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { frozenText } from "../support/content.ts";
import { expectAccessible } from "./support/axe.ts";
import {
  expect,
  expectFault,
  holdBack,
  hydrated,
  mainScript,
  open,
  phone,
  stopClock,
  test,
} from "./support/test.ts";

test("a block that throws leaves the rest of the page working", async ({ page, faults }) => {
  await page.route("**/assets/pages/contact.json", async (route) => {
    const json = await (await route.fetch()).json();
    json.page.blocks.splice(1, 0, { type: "table", id: "broken" });
    await route.fulfill({ json });
  });
  await open(page, "/home");
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Contact" }).click();
  await expect(page.getByText("This part of the page could not be shown.")).toBeVisible();
  await expectFault(faults, /TypeError/);
  await page.getByRole("button", { name: "Submit" }).click();
  await expect(page.getByText("Name is required.")).toBeVisible();
});

/** Opens /home with a part of the site's data changed, so that whatever reads it throws. */
async function openDamaged(page: Page, damage: (data: string) => string) {
  await page.route(/\/home$|\/interface-\w+\.json$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: damage(await response.text()) });
  });
  await open(page, "/home");
}

for (const [part, damage] of Object.entries({
  "the menu": (data: string) => data.replace('"menu":[', '"menu":[null,'),
  "the search button": (data: string) => data.replace('"search":{"open"', '"search":null,"lost":{"open"'),
})) {
  test(`a failure in ${part} leaves the page working`, async ({ page, faults }) => {
    await openDamaged(page, damage);
    await expectFault(faults, /TypeError/);
    await expect(page.locator("html")).toContainClass("js");
    await expect(page.locator("header .brand")).toBeVisible();
    await page
      .getByRole("button", { name: /^Read more/ })
      .first()
      .click();
    await expect(page.getByRole("dialog")).toBeVisible();
    faults.length = 0;
  });
}

test("a failure in a dialog is said there, and the dialog still closes", async ({ page, faults }) => {
  await openDamaged(page, (data) => data.replace(/"results":"[^"]*"/, '"results":null'));
  await page.keyboard.press("/");
  await page.getByRole("combobox").fill("water");
  await expect(page.getByRole("dialog")).toHaveText("This part of the page could not be shown.");
  await expectFault(faults, /TypeError/);
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Contact" }).click();
  await expect(page).toHaveTitle(/^Contact Us/);
});

const breakages = {
  "does not arrive": (page) => page.route(mainScript, (route) => route.abort()),
  "lacks its words": (page) =>
    page.route("**/assets/engine/interface-*.json", (route) => route.fulfill({ status: 404, body: "Gone" })),
  throws: (page) =>
    page.route(mainScript, (route) =>
      route.fulfill({ contentType: "text/javascript", body: "throw new Error('no start')" }),
    ),
  "cannot render the frame": (page) =>
    page.route("**/waterchemistry", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace('"navigation":', '"lost":') });
    }),
} satisfies Record<string, (page: Page) => unknown>;

for (const [how, breakIt] of Object.entries(breakages)) {
  test(`when the script ${how}, that is logged and the page stays usable`, async ({ page, faults }) => {
    await breakIt(page);
    await page.goto("/waterchemistry");
    await expect(page.locator("html")).not.toContainClass("js");
    await expectFault(faults, /failed to start/);
    faults.length = 0;
    await expect(page.getByRole("tabpanel").filter({ visible: true })).toHaveCount(5);
    await page.unrouteAll();
    await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Contact" }).click();
    await expect(page).toHaveTitle(/^Contact Us/);
  });
}

test("after a deployment, the next click gives the new page, with at most one load", async ({
  page,
  ownSite,
  faults,
}) => {
  const site = await ownSite({
    pages: ["/quality-system", "/legal_terms", "/privacy_policy", "/services/metrology"],
  });
  await open(page, `${site.url}/quality-system`);
  let loads = 0;
  page.on("load", () => loads++);
  const follow = (name: string) => page.getByRole("contentinfo").getByRole("link", { name }).click();

  const terms = { "text/legal-terms.md": `${frozenText("text/legal-terms.md")}\nA new clause.\n` };
  await site.deploy(terms);
  await follow("Legal Terms");
  await expect(page.getByText("A new clause.")).toBeVisible();
  expect(loads).toBe(0);

  await site.deploy({
    ...terms,
    "labels.json": frozenText("labels.json").replace("Back to top", "Up again"),
  });
  await follow("Privacy Policy");
  await expect(page.getByRole("link", { name: "Up again" })).toBeVisible();
  await hydrated(page);
  await follow("Metrology");
  await expect(page).toHaveTitle(/^Metrology/);
  expect([loads, faults]).toEqual([1, []]);
});

test("a page that cannot be fetched gives the error view, and Back and Try again leave it", async ({
  page,
  faults,
}) => {
  await open(page, "/quality-system");
  await page.route("**/assets/pages/**", (route) => route.abort());
  const link = page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "About Us" });
  await link.click();
  await expect(page.locator("h1")).toHaveText("This page could not be loaded");
  await expect(page.locator("h1")).toBeFocused();
  await expectAccessible(page);
  await page.goBack();
  await expect(page).toHaveTitle(/^Quality System/);
  await link.click();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page).toHaveTitle(/^About Us/);
  await expectFault(faults, /ERR_FAILED/);
});

test("the error view clears every store, and reloads after 1000 ms", async ({ page, ownSite, faults }) => {
  const site = await ownSite({ pages: ["/quality-system", "/about_us"] });
  writeFileSync(join(site.folder, "assets/worker.js"), "");
  await page.clock.install();
  await open(page, `${site.url}/quality-system`);
  await page.evaluate(async () => {
    localStorage.setItem("kept", "1");
    sessionStorage.setItem("kept", "1");
    await caches.open("kept");
    await navigator.serviceWorker.register("/assets/worker.js");
    const request = indexedDB.open("kept");
    await new Promise((done) => request.addEventListener("success", done));
    request.result.close();
  });
  const stored = () =>
    page.evaluate(async () => {
      const lists = await Promise.all([
        caches.keys(),
        navigator.serviceWorker.getRegistrations(),
        indexedDB.databases(),
      ]);
      return [localStorage.kept, sessionStorage.kept, ...lists.flat()].filter(Boolean).length;
    });
  expect(await stored()).toBe(5);

  await page.route("**/assets/pages/**", (route) => route.abort());
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "About Us" }).click();
  await stopClock(page);
  await page.getByRole("button", { name: "Clear stored data and reload" }).click();
  await expect(page.locator(".toast")).toHaveCount(1);
  await expect.poll(stored).toBe(0);
  await page.clock.runFor(950);
  await expect(page.locator("h1")).toHaveText("This page could not be loaded");
  await page.clock.runFor(100);
  await expect(page).toHaveTitle(/^About Us/);
  await expectFault(faults, /ERR_FAILED/);
});

test("the site works with storage blocked", async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get: () => {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await open(page, "/paternity");
  await page.locator(".test-panel button").click();
  await page.getByRole("link", { name: "Your quotation: 1" }).click();
  await expect(page.locator(".form-items li")).toHaveCount(1);
});

test.describe("before the scripts have arrived", () => {
  test.use({ viewport: phone, hasTouch: true });

  test("a tap on a tab, a question, the menu or a button is not lost", async ({ page }) => {
    const release = await holdBack(page, mainScript);
    await page.goto("/services/water_testing", { waitUntil: "domcontentloaded" });
    const [answer, menu] = [
      page.locator(".accordion .prose").nth(2),
      page.getByRole("navigation", { name: "Menu" }),
    ];
    const panel = page.getByRole("tabpanel", { name: "Legionella spp" });
    await page.getByRole("tab", { name: "Water Microbiology" }).tap();
    await page.getByRole("tab", { name: "Legionella spp" }).tap();
    await panel.getByRole("button", { name: "Add to quotation" }).tap();
    await page.locator(".accordion summary").nth(2).tap();
    await page.locator(".compact-menu > summary").tap();
    for (const part of [panel, answer, menu]) await expect(part).toBeVisible();
    await expect(page.locator("html[data-ready]")).toHaveCount(0);

    release();
    await hydrated(page);
    for (const part of [panel, answer, menu]) await expect(part).toBeVisible();
    await expect(page.getByRole("tab", { selected: true })).toHaveText([
      "Water Microbiology",
      "Legionella spp",
    ]);
    await expect(page.getByRole("link", { name: "Your quotation: 1" })).toBeVisible();
  });

  test("a sector chosen in the catalogue narrows it", async ({ page }) => {
    const release = await holdBack(page, mainScript);
    await page.goto("/services", { waitUntil: "domcontentloaded" });
    await page.getByLabel("Sector").selectOption("Water");
    release();
    await expect(page).toHaveURL("/services?sector=water");
    await expect(page.getByLabel("Sector")).toHaveValue("water");
    await expect(page.locator(".catalogue h3:visible")).toHaveText(["Water"]);
  });

  test("what is typed into the form stays", async ({ page }) => {
    const release = await holdBack(page, mainScript);
    await page.goto("/contact", { waitUntil: "domcontentloaded" });
    await page.getByLabel("Name", { exact: true }).fill("Early Bird");
    release();
    await hydrated(page);
    await page.getByRole("button", { name: "Submit" }).tap();
    await expect(page.getByText("Company is required.")).toBeVisible();
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Early Bird");
  });
});

test("when a block's code cannot be fetched, the link still leads to a page that works", async ({
  page,
  faults,
}) => {
  await open(page, "/quality-system");
  await page.route(/engine\/inquiry-form-/, (route) => route.abort());
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Contact" }).click();
  await expect(page).toHaveTitle(/^Contact Us/);
  await expect(page.locator("html")).not.toContainClass("js");
  await expect(page.getByRole("button", { name: "Submit" })).toBeVisible();
  await expectFault(faults, /failed to start/);
  await expectFault(faults, /ERR_FAILED/);
});
