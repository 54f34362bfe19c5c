import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Manifest } from "vite";

/** What the bundler has written to one folder. */
export interface BrowserBundle {
  manifest: Manifest;
  /** By name. */
  scripts: Map<string, Buffer>;
  styles: string;
  /** The name of the script that was made from a source, which is given by the end of its path. */
  scriptOf(ending: string): string;
}

export function readBundle(folder: string): BrowserBundle {
  const read = (name: string): Buffer => readFileSync(join(folder, name));
  const manifest: Manifest = JSON.parse(read("manifest.json").toString());
  const fileOf = (ending: string): string =>
    Object.entries(manifest).find(([key]) => key.endsWith(ending))?.[1].file ?? "";
  const names = readdirSync(folder).filter((name) => name.endsWith(".js"));
  return {
    manifest,
    scripts: new Map(names.toSorted().map((name) => [name, read(name)])),
    styles: fileOf(".css") && read(fileOf(".css")).toString().trim(),
    scriptOf: fileOf,
  };
}
