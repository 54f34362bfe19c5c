import { defineConfig } from "@playwright/test";
import shared from "../../playwright.config.ts";

// Apart from the other browser tests, which must pass on a machine without nginx.
export default defineConfig({
  ...shared,
  testDir: ".",
  testMatch: "*.spec.ts",
  globalSetup: undefined,
  fullyParallel: false,
});
