import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Manifest } from "vite";
import type { RenderPage } from "../model/site/page-data.ts";
import { paths } from "../model/site/routes.ts";
import { readBundle } from "./browser-bundle.ts";
import { dependencyFile, packageFile } from "./package-files.ts";
import { shortHash } from "./short-hash.ts";

/** The bundled engine. It is the same for every site that has no blocks of its own. */
export interface Engine {
  render: RenderPage;
  /** The scripts and the font, by address. */
  files: Map<string, Buffer>;
  scriptAddress: string;
  /** The further scripts that a page with these parts needs: types of block, and "consent". */
  scriptsFor(parts: string[]): string[];
  fontAddress: string;
  /** These are inlined in each page, the second only in a site that has notices. */
  bootScript: string;
  noticesScript: string;
  styles: string;
}

export const fontFile = (): string =>
  dependencyFile("@fontsource-variable/inter/files/inter-latin-wght-normal.woff2");

/** A part needs the chunk named after it and that chunk's imports, less what the entry already loads. */
function blockScripts(manifest: Manifest): Engine["scriptsFor"] {
  function withImports(names: string[]): Set<string> {
    const keys = new Set(Object.keys(manifest).filter((key) => names.some((name) => key.endsWith(name))));
    for (const key of keys) for (const imported of manifest[key]?.imports ?? []) keys.add(imported);
    return keys;
  }
  const loadedAnyway = withImports(["/browser-entry.tsx"]);
  return (types) =>
    [...withImports(types.map((type) => `/${type}/${type}.tsx`))]
      .filter((key) => !loadedAnyway.has(key))
      .map((key) => paths.engine + manifest[key]?.file);
}

export async function loadEngine(folder = packageFile("lib")): Promise<Engine> {
  const { manifest, scripts, styles, scriptOf } = readBundle(join(folder, "browser"));
  const [boot, notices] = [scriptOf("/app/boot.ts"), scriptOf("/app/notices-entry.ts")];
  const inline = (name: string): string => `(()=>{${String(scripts.get(name)).trim()}})();`;
  const font = readFileSync(fontFile());
  const fontAddress = `${paths.engine}inter-${shortHash(font)}.woff2`;
  const loaded = [...scripts].filter(([name]) => name !== boot && name !== notices);
  const renderer: { loadRenderer(): Promise<RenderPage> } = await import(
    /* @vite-ignore */ pathToFileURL(join(folder, "node/renderer.mjs")).href
  );
  return {
    render: await renderer.loadRenderer(),
    files: new Map([
      ...loaded.map(([name, script]) => [paths.engine + name, script] as const),
      [fontAddress, font],
    ]),
    scriptAddress: paths.engine + scriptOf("/browser-entry.tsx"),
    scriptsFor: blockScripts(manifest),
    fontAddress,
    bootScript: inline(boot),
    noticesScript: inline(notices),
    styles,
  };
}
