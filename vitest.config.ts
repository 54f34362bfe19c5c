import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Browser tests end in .spec.ts and belong to Playwright.
    projects: [
      { extends: true, test: { name: "unit", include: ["tests/**/*.test.ts"] } },
      { extends: true, test: { name: "component", include: ["tests/**/*.test.tsx"], environment: "jsdom" } },
    ],
    // Most tests wait for a command, so the usual spare core would stand idle.
    maxWorkers: "100%",
    globalSetup: "tests/support/picture-cache.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
