import { inParallel } from "../../core/helpers/in-parallel.ts";
import { editorPaths } from "../../model/api/editor.ts";
import { paths } from "../../model/site/routes.ts";
import type { OutputFolder } from "../output/output-folder.ts";
import type { EditorFiles } from "./files.ts";

export async function writeEditor({ page, files }: EditorFiles, folder: OutputFolder): Promise<void> {
  folder.writePlain(`${editorPaths.page}.html`, page, `${editorPaths.page}/index.html`);
  await inParallel(files, ([address, data]) => folder.write(address, data));
}

/** All that an address of the editor's own serves. */
export async function writeEditorAlone(editor: EditorFiles, folder: OutputFolder): Promise<void> {
  await writeEditor(editor, folder);
  folder.writePlain("/index.html", editor.page);
  // Every build ends by putting this file in place.
  folder.writePlain(paths.manifest, JSON.stringify({ isEditorAlone: true }));
}
