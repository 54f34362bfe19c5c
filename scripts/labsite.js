// Runs a command in a checkout. The engine is bundled again first if its sources have changed.
import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const sources = ["src", "schemas", "wording"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)),
);
const inputs = ["vite.config.ts", "package-lock.json", ...sources];

/** @param {string} path */
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

const bundledAt = changedAt("lib/node/cli.mjs");
if (inputs.some((path) => changedAt(path) > bundledAt)) {
  console.error("Bundling the engine…");
  // Standard output stays clean for --format json.
  execFileSync(process.execPath, ["node_modules/vite/bin/vite.js", "build"], {
    cwd: root,
    stdio: ["ignore", 2, 2],
  });
}
await import(new URL("../bin/labsite.js", import.meta.url).href);
