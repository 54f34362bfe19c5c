// Runs one set of tests against a fresh bundle of the engine.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { quickestBrowser } from "./browser.ts";

const bundle = ["scripts/bundle.js"];
const vitest = (...args: string[]): string[] => ["node_modules/vitest/vitest.mjs", "run", ...args];
const playwright = (...args: string[]): string[] => ["node_modules/@playwright/test/cli.js", "test", ...args];

/** The Vitest files with a test that tries more cases in the long set. */
const propertyTests = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .map((path) => join("tests", path))
  .filter((path) => /\.test\.tsx?$/.test(path) && readFileSync(path, "utf8").includes("support/runs.ts"));

const sets: Record<string, string[][]> = {
  usual: [vitest("--exclude", "tests/shipped/**"), playwright("tests/browser/")],
  quick: [vitest("tests/architecture", "tests/core/", "tests/editor/", "tests/engine/", "tests/model/")],
  long: [vitest("tests/shipped/", ...propertyTests), playwright("--grep", "shipped|@property")],
};

const name = process.argv[2] ?? "usual";
const steps = sets[name];
if (!steps) {
  console.error(`There is no set of tests named ${name}. There are: ${Object.keys(sets).join(", ")}.`);
  process.exit(2);
}

const env = { ...process.env };
// The tests call no other host, and each of their many commands would read these certificates as it starts.
delete env.NODE_EXTRA_CA_CERTS;
if (name === "long") env.TEST_LONG = "1";
// Found first, so that a missing browser is known before minutes of other tests.
if (name !== "quick") env.CHROME_PATH = quickestBrowser();

for (const step of [bundle, ...steps]) {
  const { status } = spawnSync(process.execPath, step, { stdio: "inherit", env });
  if (status !== 0) process.exit(1);
}
