import type { Page } from "@playwright/test";
import { emailOf, startStaffSite } from "../../support/staff.ts";
import { expectAccessible } from "./axe.ts";
import { test as base, expect, phone } from "./test.ts";

type StaffSite = Awaited<ReturnType<typeof startStaffSite>>;

/** From the sign-in screen, by keys alone. */
export async function signInAs(page: Page, site: StaffSite, name: string) {
  await page.getByLabel("E-mail").pressSequentially(emailOf(name));
  const code = await site.codeAfter(name, () => page.keyboard.press("Enter"));
  await page.getByLabel("Code").pressSequentially(code);
  await page.keyboard.press("Enter");
}

/** Runs axe at both widths, and sees that nothing makes the page scroll sideways. */
export async function expectFitting(page: Page, name: string) {
  const before = page.viewportSize();
  for (const size of [phone, { width: 1366, height: 800 }]) {
    await page.setViewportSize(size);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(size.width);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${size.width}.png`, fullPage: true });
  }
  await page.setViewportSize(before);
}

export const test = base.extend<{ staffSite: typeof startStaffSite }>({
  staffSite: async ({ context }, provide) => {
    const sites: StaffSite[] = [];
    await provide(async (options) => sites[sites.push(await startStaffSite(options)) - 1]);
    await Promise.all(context.pages().map((page) => page.close()));
    for (const site of sites) await site.stop();
  },
});
