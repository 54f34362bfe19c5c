import { test as base, expect, type Page, type Route } from "@playwright/test";
import { frozenContent, routesOf } from "../../support/content.ts";
import { type BuiltSite, type SiteOptions, startSite } from "./built-site.ts";
import { reportBareTextChanges } from "./translator.ts";

export { expect };

export const phone = { width: 390, height: 800 };

export const routes = routesOf(frozenContent());

export const mainScript = /assets\/engine\/site-.*\.js$/;

export const hydrated = (page: Page) => page.locator("html[data-ready]").waitFor({ state: "attached" });

/** Opens an address and waits until the page has hydrated. */
export async function open(page: Page, address: string) {
  const response = await page.goto(address);
  await hydrated(page);
  return response;
}

export const scrollY = (page: Page) => page.evaluate(() => Math.round(window.scrollY));

/** Holds back matching requests until the returned function is called. */
export async function holdBack(page: Page, address: string | RegExp) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(address, (route) => released.then(() => route.continue()));
  return release;
}

/** Gives the next matching request to the test, which answers it when and how it likes. */
export const holdOnce = (page: Page, address: string) =>
  new Promise<Route>((resolve) => page.route(address, resolve, { times: 1 }));

/** Stops the page's clock, so that a test can move it by exact amounts. Call `page.clock.install()` before opening. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
}

interface Fixtures {
  /** Console errors and warnings, uncaught errors and refused requests. Any that is left at the end fails the test. */
  faults: string[];
  /** Builds and serves a site of the test's own. */
  ownSite(options?: SiteOptions): Promise<BuiltSite>;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  baseURL: ({}, provide) => provide(process.env.TEST_SITE_URL),

  faults: [
    async ({ context }, provide) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (message) => {
        if (["error", "warning"].includes(message.type()))
          faults.push(`${message.text()} ${message.location().url}`);
      });
      await context.addInitScript(reportBareTextChanges);
      // The browser can find no other host. A test that expects such a request answers it itself.
      context.on("requestfailed", (request) => {
        if (request.failure()?.errorText === "net::ERR_NAME_NOT_RESOLVED")
          faults.push(`A request to another host: ${request.url()}`);
      });
      await provide(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  ownSite: async ({ page }, provide) => {
    const sites: BuiltSite[] = [];
    await provide(async (options) => {
      const site = await startSite(options);
      sites.push(site);
      return site;
    });
    await page.close();
    await Promise.all(sites.map((site) => site.stop()));
  },
});

/** Takes out the faults that a test causes on purpose, and requires that there was one. */
export async function expectFault(faults: string[], pattern: RegExp) {
  await expect.poll(() => faults.some((fault) => pattern.test(fault))).toBe(true);
  faults.splice(0, faults.length, ...faults.filter((fault) => !pattern.test(fault)));
}
