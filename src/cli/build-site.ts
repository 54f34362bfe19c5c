import { type EditorFiles, editorFiles } from "../build/editor/files.ts";
import { knownSchemas } from "../build/editor/schemas.ts";
import { signpost } from "../build/editor/signpost.ts";
import { type Engine, loadEngine } from "../build/engine.ts";
import { cacheFolderOf } from "../build/make-asset.ts";
import { findForeignScript } from "../build/output/foreign-scripts.ts";
import type { OutputFolder } from "../build/output/output-folder.ts";
import { writeSite } from "../build/output/write-site.ts";
import { loadSite } from "../core/load-site.ts";
import { quote } from "../core/problems/phrasing.ts";
import type { Problem } from "../core/problems/problems.ts";
import type { FileSource } from "../core/read/file-source.ts";
import { fileSchemas } from "../core/schema/schemas.ts";
import { absoluteAddress } from "../core/site/addresses.ts";
import type { LoadedSite } from "../core/site/loaded-site.ts";
import { buildCommit } from "../core/site/settings.ts";
import { paths } from "../model/site/routes.ts";
import type { SiteSetup } from "./site-setup.ts";

/** Only a site with blocks of its own needs the bundler. */
async function engineFor({ components }: SiteSetup): Promise<Engine> {
  if (components.size === 0) return loadEngine();
  return (await import("../build/own-blocks/bundle.ts")).bundleEngine(components);
}

/** `place` says whether the editor is served with the site, or at an address of its own. */
export async function editorFor(
  editor: NonNullable<LoadedSite["editor"]>,
  { shared }: LoadedSite,
  place: "site" | "own",
  content: string,
  setup: SiteSetup,
): Promise<EditorFiles> {
  const { folder = fileSchemas.site.properties.editor.properties.folder.default } = editor;
  // An editor of its own outlasts many builds of the site, any of which may record its commit.
  const liveCommitAddress =
    place === "own"
      ? shared.url && absoluteAddress(shared, paths.liveCommit)
      : buildCommit(setup.settings ?? {}) && shared.basePath + paths.liveCommit;
  const edits = { ...editor, folder, liveCommitAddress, schemas: await knownSchemas(content) };
  return editorFiles(edits, place === "own" ? "" : shared.basePath, setup);
}

function foreignScriptsIn(out: string): string[] {
  const foreign = findForeignScript(out);
  return foreign ? [`the file ${quote(foreign)}`] : [];
}

export interface PreparedBuild {
  problems: Problem[];
  /** Missing when the content has an error. */
  ready?: { site: LoadedSite; write(folder: OutputFolder): Promise<void> };
}

/** Checks a site for a build into `out`. `content` is the folder that the source reads. */
export async function prepareBuild(
  source: FileSource,
  { content, out }: Record<"content" | "out", string>,
  setup: SiteSetup,
): Promise<PreparedBuild> {
  const { settings = {}, progress } = setup;
  const commit = buildCommit(settings);
  const otherScripts = (): string[] => [...(setup.otherScripts?.() ?? []), ...foreignScriptsIn(out)];
  const { problems, site, maySignIn } = await loadSite(source, { ...setup, otherScripts });
  if (!site) return { problems };
  const { editor } = site;
  const write = async (folder: OutputFolder): Promise<void> =>
    writeSite(site, folder, {
      engine: await engineFor(setup),
      editor:
        editor && (maySignIn ? await editorFor(editor, site, "site", content, setup) : signpost(editor.url)),
      source,
      cacheFolder: cacheFolderOf(settings),
      commit,
      progress,
    });
  return { problems, ready: { site, write } };
}
