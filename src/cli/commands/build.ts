import { type EditorFiles, editorFiles } from "../../build/editor/files.ts";
import { knownSchemas } from "../../build/editor/schemas.ts";
import { signpost } from "../../build/editor/signpost.ts";
import { writeEditorAlone } from "../../build/editor/write.ts";
import { type Engine, loadEngine } from "../../build/engine.ts";
import { folderSource } from "../../build/folder-source.ts";
import { loadSite } from "../../core/load-site.ts";
import { cacheFolderOf } from "../../build/make-asset.ts";
import { findForeignScript } from "../../build/output/foreign-scripts.ts";
import { assertUsableOutput, updateFolder } from "../../build/output/update-folder.ts";
import { writeSite } from "../../build/output/write-site.ts";
import { liesWithin } from "../../build/real-path.ts";
import type { LoadedSite } from "../../core/site/loaded-site.ts";
import { buildCommit } from "../../core/site/settings.ts";
import { fileSchemas } from "../../core/schema/schemas.ts";
import { formatCount, quote } from "../../core/problems/phrasing.ts";
import { problemsText } from "../../core/problems/problem-text.ts";
import { parseCall, UsageError } from "../command.ts";
import { progressDisplay } from "../progress.ts";
import { setupFor, type SiteSetup } from "../site-setup.ts";

export const help = `Usage: labsite build [--content DIR] [--out DIR] [--editor-out DIR]

Checks the content and writes the static site. Faulty content leaves the previous build as it was.

  --content DIR     The content folder (default: content)
  --out DIR         The folder to write. Files that no build wrote stay in it (default: dist)
  --editor-out DIR  Also writes the editor, for the address of its own that site.json gives it

Settings: SITE_URL, BASE_PATH, BUILD_DATE, BUILD_COMMIT, VIDEO_URL, VIDEO_URL_…, API_BASE, API_NEWS_PATH,
API_NEWS_IMAGE_PATH, API_INQUIRY_PATH. Converted pictures are kept in LABSITE_CACHE (default: .labsite-cache).`;

/** Only a site with blocks of its own needs the bundler. */
async function engineFor({ components }: SiteSetup): Promise<Engine> {
  if (components.size === 0) return loadEngine();
  return (await import("../../build/own-blocks/bundle.ts")).bundleEngine(components);
}

async function editorFor(
  editor: NonNullable<LoadedSite["editor"]>,
  basePath: string,
  content: string,
  setup: SiteSetup,
): Promise<EditorFiles> {
  const { folder = fileSchemas.site.properties.editor.properties.folder.default } = editor;
  return editorFiles({ ...editor, folder, schemas: await knownSchemas(content) }, basePath, setup);
}

/** Whatever else lies in the editor's folder is published at its address. */
function assertUsableEditorOutput(editorOut: string, out: string, content: string): void {
  if (liesWithin(editorOut, out) || liesWithin(out, editorOut))
    throw new UsageError("--editor-out must be a folder apart from --out.");
  assertUsableOutput(editorOut, content);
  const foreign = findForeignScript(editorOut);
  if (foreign)
    throw new Error(`Nothing was built, since ${foreign} could read the editor's tokens. Move it away.`);
}

function foreignScriptsIn(out: string): string[] {
  const foreign = findForeignScript(out);
  return foreign ? [`the file ${quote(foreign)}`] : [];
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseCall(args, {
    content: { type: "string", default: "content" },
    out: { type: "string", default: "dist" },
    "editor-out": { type: "string" },
  });
  const { content, out, "editor-out": editorOut } = values;
  const source = folderSource(content);
  assertUsableOutput(out, content);
  if (editorOut) assertUsableEditorOutput(editorOut, out, content);
  const setup = await setupFor(content);
  const otherScripts = (): string[] => [...(setup.otherScripts?.() ?? []), ...foreignScriptsIn(out)];
  const { progress, clear } = progressDisplay();
  const { problems, site, maySignIn } = await loadSite(source, { ...setup, otherScripts, progress }).finally(
    clear,
  );
  if (problems.length > 0) console.error(problemsText(problems));
  if (!site) {
    console.error("Nothing was built.");
    return 1;
  }
  const { editor, shared } = site;
  if (editorOut && !editor?.url)
    throw new Error('Nothing was built, since --editor-out needs "url" in the "editor" of site.json.');
  const options = {
    engine: await engineFor(setup),
    editor:
      editor && (maySignIn ? await editorFor(editor, shared.basePath, content, setup) : signpost(editor.url)),
    source,
    cacheFolder: cacheFolderOf(process.env),
    commit: buildCommit(process.env),
    progress,
  };
  await updateFolder(out, (folder) => writeSite(site, folder, options)).finally(clear);
  const languages = shared.languages ? `, each in ${shared.languages.length} languages` : "";
  console.log(`Built ${formatCount(site.pages.size, "page")} in ${out}${languages}`);
  if (editor?.url && editorOut) {
    const files = await editorFor(editor, "", content, setup);
    await updateFolder(editorOut, (folder) => writeEditorAlone(files, folder));
    console.log(`Built the editor in ${editorOut}. Publish that folder, and nothing else, at ${editor.url}`);
  } else if (editor?.url) console.log(`The editor for ${editor.url} is built only with --editor-out DIR.`);
  return 0;
}
