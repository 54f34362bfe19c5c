// Builds a site without the command, whose start takes longer than a small site's whole build.
import { type Engine, loadEngine } from "../../src/build/engine.ts";
import { cacheFolderOf } from "../../src/build/make-asset.ts";
import type { OutputFolder } from "../../src/build/output/output-folder.ts";
import { writeSite } from "../../src/build/output/write-site.ts";
import { problemsText } from "../../src/core/problems/problem-text.ts";
import { memorySource } from "../../src/core/read/file-source.ts";
import { type Files, load } from "./content.ts";

/** With React's fast build, as the command has it. React chooses as it loads. */
async function loadFastEngine(): Promise<Engine> {
  const { NODE_ENV = "test" } = process.env;
  process.env.NODE_ENV = "production";
  return loadEngine().finally(() => (process.env.NODE_ENV = NODE_ENV));
}

const engine = await loadFastEngine();

/** Writes a site that has no editor and no block of its own. Gives the warnings as the command prints them. */
export async function writeSiteOf(files: Files, settings: Record<string, string>, folder: OutputFolder) {
  const { site, problems } = await load(files, { settings });
  if (!site) throw new Error(problemsText(problems));
  if (site.editor) throw new Error("Only the command builds the editor.");
  const cacheFolder = cacheFolderOf({ LABSITE_CACHE: process.env.TEST_PICTURE_CACHE, ...settings });
  await writeSite(site, folder, { engine, source: memorySource(files), cacheFolder });
  return problems.length > 0 ? `${problemsText(problems)}\n` : "";
}
