import { type EditorFiles, editorFiles } from "../../build/editor/files.ts";
import { knownSchemas } from "../../build/editor/schemas.ts";
import { type Engine, loadEngine } from "../../build/engine.ts";
import { folderSource } from "../../build/folder-source.ts";
import { loadSite } from "../../core/load-site.ts";
import { cacheFolderOf } from "../../build/make-asset.ts";
import { refuseUnlessUsable, updateFolder } from "../../build/output/update-folder.ts";
import { writeSite } from "../../build/output/write-site.ts";
import type { LoadedSite } from "../../core/loaded-site.ts";
import { fileSchemas } from "../../core/schemas.ts";
import { counted } from "../../core/phrasing.ts";
import { problemsText } from "../../core/problem-text.ts";
import { parseCall } from "../command.ts";
import { progressDisplay } from "../progress.ts";
import { setupFor, type SiteSetup } from "../site-setup.ts";

export const help = `Usage: labsite build [--content DIR] [--out DIR]

Checks the content and writes the static site. Faulty content leaves the previous build as it was.

  --content DIR  The content folder (default: content)
  --out DIR      The folder to write. Files that no build wrote stay in it (default: dist)

Settings: SITE_URL, BASE_PATH, BUILD_DATE, VIDEO_URL, VIDEO_URL_…, API_BASE, API_NEWS_PATH,
API_NEWS_IMAGE_PATH, API_INQUIRY_PATH. Converted pictures are kept in LABSITE_CACHE (default: .labsite-cache).`;

/** Only a site with blocks of its own needs the bundler. */
async function engineFor({ components }: SiteSetup): Promise<Engine> {
  if (components.size === 0) return loadEngine();
  return (await import("../../build/own-blocks/bundle.ts")).engineWith(components);
}

async function editorFor(
  site: LoadedSite,
  content: string,
  setup: SiteSetup,
): Promise<EditorFiles | undefined> {
  if (!site.editor) return undefined;
  const { folder = fileSchemas.site.properties.editor.properties.folder.default } = site.editor;
  const edits = { ...site.editor, folder, schemas: await knownSchemas(content) };
  return editorFiles(edits, site.shared.basePath, setup);
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseCall(args, {
    content: { type: "string", default: "content" },
    out: { type: "string", default: "dist" },
  });
  const source = folderSource(values.content);
  refuseUnlessUsable(values.out, values.content);
  const setup = await setupFor(values.content);
  const { progress, clear } = progressDisplay();
  const { problems, site } = await loadSite(source, { ...setup, progress }).finally(clear);
  if (problems.length > 0) console.error(problemsText(problems));
  if (!site) {
    console.error("Nothing was built.");
    return 1;
  }
  const engine = await engineFor(setup);
  const editor = await editorFor(site, values.content, setup);
  const options = { engine, editor, source, cacheFolder: cacheFolderOf(process.env), progress };
  await updateFolder(values.out, (folder) => writeSite(site, folder, options)).finally(clear);
  const languages = site.shared.languages ? `, each in ${site.shared.languages.length} languages` : "";
  console.log(`Built ${counted(site.pages.size, "page")} in ${values.out}${languages}`);
  return 0;
}
