import { writeEditorAlone } from "../../build/editor/write.ts";
import { folderSource } from "../../build/folder-source.ts";
import { findForeignScript } from "../../build/output/foreign-scripts.ts";
import { updateFolder } from "../../build/output/update-folder.ts";
import { assertUsableOutput } from "../../build/output/usable-output.ts";
import { liesWithin } from "../../build/real-path.ts";
import { formatCount } from "../../core/problems/phrasing.ts";
import { problemsText } from "../../core/problems/problem-text.ts";
import { editorFor, prepareBuild } from "../build-site.ts";
import { parseCall, UsageError } from "../command.ts";
import { progressDisplay } from "../progress.ts";
import { setupFor } from "../site-setup.ts";

export const help = `Usage: labsite build [--content DIR] [--out DIR] [--editor-out DIR]

Checks the content and writes the static site. Faulty content leaves the previous build as it was.

  --content DIR     The content folder (default: content)
  --out DIR         The folder to write. Files that no build wrote stay in it (default: dist)
  --editor-out DIR  Also writes the editor, for the address of its own that site.json gives it

Settings: SITE_URL, BASE_PATH, BUILD_DATE, BUILD_COMMIT, VIDEO_URL, VIDEO_URL_…, API_BASE, API_NEWS_PATH,
API_NEWS_IMAGE_PATH, API_INQUIRY_PATH. Converted pictures are kept in LABSITE_CACHE (default: .labsite-cache).`;

/** Whatever else lies in the editor's folder is published at its address. */
function assertUsableEditorOutput(editorOut: string, out: string, content: string): void {
  if (liesWithin(editorOut, out) || liesWithin(out, editorOut))
    throw new UsageError("--editor-out must be a folder apart from --out.");
  assertUsableOutput(editorOut, content);
  const foreign = findForeignScript(editorOut);
  if (foreign)
    throw new Error(`Nothing was built, since ${foreign} could read the editor's tokens. Move it away.`);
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
  const { progress, clear } = progressDisplay();
  const { problems, ready } = await prepareBuild(source, { content, out }, { ...setup, progress }).finally(
    clear,
  );
  if (problems.length > 0) console.error(problemsText(problems));
  if (!ready) {
    console.error("Nothing was built.");
    return 1;
  }
  const { editor, shared, pages } = ready.site;
  if (editorOut && !editor?.url)
    throw new Error('Nothing was built, since --editor-out needs "url" in the "editor" of site.json.');
  await updateFolder(out, ready.write).finally(clear);
  const languages = shared.languages ? `, each in ${shared.languages.length} languages` : "";
  console.log(`Built ${formatCount(pages.size, "page")} in ${out}${languages}`);
  if (editor?.url && editorOut) {
    const files = await editorFor(editor, ready.site, "own", content, setup);
    await updateFolder(editorOut, (folder) => writeEditorAlone(files, folder));
    console.log(`Built the editor in ${editorOut}. Publish that folder, and nothing else, at ${editor.url}`);
  } else if (editor?.url) console.log(`The editor for ${editor.url} is built only with --editor-out DIR.`);
  return 0;
}
