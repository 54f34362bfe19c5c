import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../build/package-files.ts";

const browserFolders = ["app", "blocks", "client", "engine", "form-markup", "ui"];

const packageImport = /(?:^import |^(?:import|export|\}).* from |\bimport\()["']([@\w][^"']*)["']/gm;

function packagesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.tsx?$/.test(path) && !/prerender-entry|node_modules/.test(path))
    .flatMap((path) => [...readFileSync(join(folder, path), "utf8").matchAll(packageImport)])
    .flatMap(([, name]) => name ?? []);
}

/** What the browser's code imports. vite does not look for that in an engine that lies in node_modules. */
export function browserPackages(ownBlocks: string): string[] {
  const folders = [...browserFolders.map((folder) => packageFile("src", folder)), ownBlocks];
  const names = folders.filter((folder) => existsSync(join(folder, "/"))).flatMap(packagesIn);
  return [...new Set(names)].filter((name) => name !== "labsite").toSorted();
}
