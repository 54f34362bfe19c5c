import { editorFiles } from "../../build/editor/files.ts";
import type { EditorSetup } from "../../model/api/editor.ts";
import { parseCall } from "../command.ts";
import { setupFor } from "../site-setup.ts";

export const help = `Usage: labsite staff-editor --content DIR

Prints the editor for a content folder's blocks, as one line. The server calls this, so that no visitor waits for the bundler.`;

export interface PrintedEditor extends Pick<EditorSetup, "ownBlocks"> {
  page: string;
  files: [address: string, base64: string][];
}

export async function run(args: string[]): Promise<number> {
  const setup = await setupFor(
    parseCall(args, { content: { type: "string", default: "content" } }).values.content,
  );
  const { page, files } = await editorFiles({ isStaff: true }, "", setup);
  const printed: PrintedEditor = {
    page,
    files: [...files].map(([address, data]) => [address, Buffer.from(data).toString("base64")]),
    ownBlocks: [...setup.definitions].filter(([type]) => setup.components.has(type)),
  };
  console.log(JSON.stringify(printed));
  return 0;
}
