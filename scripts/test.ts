// Runs the unit, component and browser tests against a fresh bundle of the engine.
import { spawnSync } from "node:child_process";
import { quickestBrowser } from "./browser.ts";

const steps = [
  ["node_modules/vite/bin/vite.js", "build"],
  ["node_modules/vitest/vitest.mjs", "run"],
  ["node_modules/@playwright/test/cli.js", "test"],
];

// Found first, so that a missing browser is known before minutes of other tests.
const env = { ...process.env, CHROME_PATH: quickestBrowser() };

for (const step of steps) {
  const { status } = spawnSync(process.execPath, step, { stdio: "inherit", env });
  if (status !== 0) process.exit(1);
}
