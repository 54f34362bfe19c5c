import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { ownJsxRuntime } from "./src/build/bundle-config.ts";

export default defineConfig({
  ...ownJsxRuntime,
  test: {
    // Browser tests end in .spec.ts and belong to Playwright.
    projects: [
      // These files share their modules, so that a worker loads the core and compiles the schemas once. None may mock one.
      { extends: true, test: { name: "unit", include: ["tests/**/*.test.ts"], isolate: false } },
      { extends: true, test: { name: "component", include: ["tests/**/*.test.tsx"], environment: "jsdom" } },
    ],
    // One more than there are cores, as the mail tests sleep through the server's own pauses.
    maxWorkers: availableParallelism() + 1,
    // The bundled engine runs as the command loads it.
    server: { deps: { external: [/\/lib\/node\//] } },
    setupFiles: "tests/support/equal-bytes.ts",
    globalSetup: "tests/support/picture-cache.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
