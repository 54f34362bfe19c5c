import { defineConfig } from "@playwright/test";
import shared from "../../playwright.config.ts";

// Apart from the other browser tests, which must pass on a machine without WebKit and Firefox.
export default defineConfig({
  ...shared,
  testDir: ".",
  testMatch: "*.spec.ts",
  globalSetup: undefined,
  fullyParallel: false,
});
