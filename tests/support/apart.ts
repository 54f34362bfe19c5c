import { defineConfig } from "@playwright/test";
import shared from "../../playwright.config.ts";

/** For the tests of one folder that need a program which `npm test` must pass without. */
export const apart = defineConfig({
  ...shared,
  testDir: ".",
  testMatch: "*.spec.ts",
  globalSetup: "../support/picture-cache.ts",
  fullyParallel: false,
});
