import { defineConfig } from "@playwright/test";
import { browserArgs, quickestBrowser } from "./scripts/browser.ts";

/** Routing every request through the tests would do the same, slowly and with the browser's cache off. */
const loopbackOnly = [
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
];

export default defineConfig({
  testDir: "tests",
  testMatch: ["browser/*.spec.ts", "shipped/*.spec.ts"],
  globalSetup: "./tests/browser/support/global-setup.ts",
  snapshotPathTemplate: "tests/fixtures/editor-diffs/{arg}{ext}",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "dot",
  // Generous, because a slow machine is no fault of the site.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 60_000,
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: quickestBrowser(), args: [...browserArgs, ...loopbackOnly] },
  },
});
