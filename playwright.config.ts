import { defineConfig } from "@playwright/test";
import { browserArgs, findBrowser } from "./scripts/browser.ts";

export default defineConfig({
  testDir: "tests",
  testMatch: ["browser/*.spec.ts", "shipped/*.spec.ts"],
  globalSetup: "./tests/browser/support/global-setup.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "dot",
  // Generous, because a slow machine is no fault of the site.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: findBrowser(), args: browserArgs },
  },
});
