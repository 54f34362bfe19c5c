import { expect, test } from "@playwright/test";
import { type BuiltSite, startSite } from "../browser/support/built-site.ts";
import { storedInquiries } from "../browser/support/inquiry.ts";
import { newerMembers } from "../support/newer-features.ts";
import { type Engine, engines } from "./engines.ts";

let site: BuiltSite;
test.beforeAll(async () => {
  site = await startSite({ byCommand: true });
});
test.afterAll(() => site.stop());

async function journey(engine: Engine, visitor: string) {
  const expectThat = (expression: string) => expect.poll(() => engine.evaluate(expression), expression);
  const first = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
  const shown = (selector: string) => expectThat(`${first(selector)}?.offsetHeight > 0`);
  const isAt = (address: string) => expectThat("location.pathname + location.hash").toBe(address);
  const selectedTabs = `[...document.querySelectorAll("[role=tab][aria-selected=true]")].filter((tab) => !tab.closest("[hidden]")).map((tab) => tab.textContent)`;
  const back = () => engine.evaluate("history.back()");
  async function open(address: string) {
    await engine.open(site.url + address);
    await shown("html[data-ready]").toBe(true);
    await expectThat("document.documentElement.scrollWidth <= innerWidth").toBe(true);
  }
  async function click(selector: string) {
    await shown(selector).toBe(true);
    await engine.evaluate(`${first(selector)}.scrollIntoView({ block: "center" })`);
    await engine.click(selector);
  }

  await test.step("the menu", async () => {
    await open("/quality-system");
    await click(".compact-menu > summary");
    await click(".compact-menu a[href='/home']");
    await isAt("/home");
  });

  await test.step("an overlay, closed by Back", async () => {
    await click(".cards [aria-haspopup]");
    await shown("dialog[open] .overlay-points").toBe(true);
    await back();
    await shown("dialog[open]").toBe(false);
    await isAt("/home");
  });

  await test.step("a nested tab by its address, and Back to it", async () => {
    await open("/services/water_testing#water-microbiology--legionella");
    await expectThat(selectedTabs).toEqual(["Water Microbiology", "Legionella spp"]);
    await click("header .brand");
    await isAt("/home");
    await back();
    await expectThat(selectedTabs).toEqual(["Water Microbiology", "Legionella spp"]);
  });

  await test.step("the search", async () => {
    await click("header [aria-haspopup]");
    await shown("[role=combobox]").toBe(true);
    await engine.type("[role=combobox]", "paternity");
    await click("[role=option]");
    await isAt("/paternity");
  });

  await test.step("a quotation and its inquiry", async () => {
    await click(".test-panel button");
    await click(".quotation-count");
    await expectThat(
      `document.activeElement.matches('main *') && document.activeElement.contains(document.forms[0])`,
    ).toBe(true);
    const values = {
      name: visitor,
      company: "Private",
      address: "1 Road",
      email: "a@example.org",
      phone: "1",
      description: "A test",
    };
    for (const [name, value] of Object.entries(values)) await engine.type(`form [name=${name}]`, value);
    await click("form [type=submit]");
    await shown(".outcome[role=status]").toBe(true);
    const inquiry = (await storedInquiries(site.data)).find(({ name }) => name === visitor);
    expect(inquiry?.text).toMatch(/paternity/i);
  });
}

for (const [name, start] of Object.entries(engines)) {
  test(`a visitor's journey in ${name}`, async () => {
    const engine = await start();
    await journey(engine, name).finally(engine.stop);
  });
}

test("the journey in a Chromium without the functions that the oldest supported browsers lack", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  await page.addInitScript((members) => {
    for (const [type = "", member = ""] of members) {
      const name = member.replace(/_static$/, "");
      const owner = Reflect.get(window, type);
      for (const each of name === member ? [owner, owner?.prototype] : [owner])
        if (typeof Object.getOwnPropertyDescriptor(each ?? {}, name)?.value === "function") delete each[name];
    }
  }, newerMembers);
  await journey(
    {
      open: (address) => page.goto(address),
      click: (selector) => page.locator(selector).first().click(),
      type: (selector, text) => page.locator(selector).fill(text),
      evaluate: (expression) => page.evaluate(expression),
      stop: () => page.close(),
    },
    "An old browser",
  );
  expect(await page.evaluate("[[].toSorted, AbortSignal.timeout]")).toEqual([undefined, undefined]);
  expect(errors).toEqual([]);
});
