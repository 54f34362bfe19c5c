// Bundles the engine, unless the bundle is newer than all that it is made from.
import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const sources = ["src", "schemas", "wording"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)),
);
const inputs = ["vite.config.ts", "scripts/precompile-validators.ts", "package-lock.json", ...sources];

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
