import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createBuilder, mergeConfig } from "vite";
import { type BrowserBundle, readBundle } from "../browser-bundle.ts";
import { bundleConfig, framePart } from "../bundle-config.ts";
import { type Engine, loadEngine } from "../engine.ts";
import { ownBlocksPlugin } from "./plugin.ts";

type Components = Map<string, string>;

/** Bundles some parts of the engine afresh, with a site's own blocks in them, and has `load` read the result. */
async function bundleAndLoad<Loaded>(
  components: Components,
  parts: string[],
  load: (folder: string) => Loaded | Promise<Loaded>,
): Promise<Loaded> {
  // vite picks React's build by this.
  Object.assign(process.env, { NODE_ENV: "production" });
  const folder = mkdtempSync(join(tmpdir(), "labsite-engine-"));
  try {
    const additions = {
      plugins: [ownBlocksPlugin(() => components)],
      environments: { frame: framePart(folder) },
    };
    const builder = await createBuilder(mergeConfig(bundleConfig(folder), additions));
    for (const [name, part] of Object.entries(builder.environments))
      if (parts.includes(name)) await builder.build(part);
    return await load(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export const bundleEngine = (components: Components): Promise<Engine> =>
  bundleAndLoad(components, ["client", "ssr"], (folder) => {
    const file = readdirSync(join(folder, "browser")).find((name) => !/\.(js|css|json)$/.test(name));
    if (file)
      throw new Error(`A block imports the file ${file}. Put it in content/media, and name it in a field.`);
    return loadEngine(folder);
  });

export const bundleEditorFrame = (components: Components): Promise<BrowserBundle> =>
  bundleAndLoad(components, ["frame"], (folder) => readBundle(join(folder, "frame")));
