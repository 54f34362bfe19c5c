// Runs one set of tests against a fresh bundle of the engine.
import { spawnSync } from "node:child_process";
import { quickestBrowser } from "./browser.ts";

const bundle = ["node_modules/vite/bin/vite.js", "build"];
const vitest = (...args: string[]): string[] => ["node_modules/vitest/vitest.mjs", "run", ...args];
const playwright = (...args: string[]): string[] => ["node_modules/@playwright/test/cli.js", "test", ...args];

const sets: Record<string, string[][]> = {
  usual: [vitest(), playwright("--grep-invert", "@long")],
  quick: [vitest("tests/architecture", "tests/core/", "tests/editor/", "tests/engine/", "tests/model/")],
  long: [playwright("--grep", "@long")],
};

const name = process.argv[2] ?? "usual";
const steps = sets[name];
if (!steps) {
  console.error(`There is no set of tests named ${name}. There are: ${Object.keys(sets).join(", ")}.`);
  process.exit(2);
}

// Found first, so that a missing browser is known before minutes of other tests.
const env = name === "quick" ? process.env : { ...process.env, CHROME_PATH: quickestBrowser() };

for (const step of [bundle, ...steps]) {
  const { status } = spawnSync(process.execPath, step, { stdio: "inherit", env });
  if (status !== 0) process.exit(1);
}
