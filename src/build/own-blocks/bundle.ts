import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createBuilder, mergeConfig } from "vite";
import { bundleConfig } from "../bundle-config.ts";
import { type Engine, loadEngine } from "../engine.ts";
import { ownBlocksPlugin } from "./plugin.ts";

/** Bundles the engine afresh, with a site's own blocks in it. */
export async function engineWith(components: Map<string, string>): Promise<Engine> {
  // vite picks React's build by this.
  Object.assign(process.env, { NODE_ENV: "production" });
  const folder = mkdtempSync(join(tmpdir(), "labsite-engine-"));
  try {
    const builder = await createBuilder(
      mergeConfig(bundleConfig(folder), { plugins: [ownBlocksPlugin(() => components)] }),
    );
    await builder.buildApp();
    const file = readdirSync(join(folder, "browser")).find((name) => !/\.(js|css|json)$/.test(name));
    if (file)
      throw new Error(`A block imports the file ${file}. Put it in content/media, and name it in a field.`);
    return await loadEngine(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
