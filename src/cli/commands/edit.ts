import { getRequestListener } from "@hono/node-server";
import { editorFiles } from "../../build/editor/files.ts";
import { hasNewerSchemas } from "../../build/editor/schemas.ts";
import { folderSource } from "../../build/folder-source.ts";
import { realPath } from "../../build/real-path.ts";
import { shortHash } from "../../build/short-hash.ts";
import { editorPaths } from "../../model/api/editor.ts";
import { listen } from "../../server/http/listen.ts";
import { parseCall, portOf } from "../command.ts";
import { editingRoutes } from "../editing/routes.ts";
import { setupFor } from "../site-setup.ts";

export const help = `Usage: labsite edit [--content DIR] [--port N]

Serves the editor at ${editorPaths.page}, on this computer only. Its Save button writes to the content folder.

  --content DIR  The content folder (default: content)
  --port N       The port, or 0 for any free one (default: 8057)`;

export async function run(args: string[]): Promise<number> {
  const { values } = parseCall(args, {
    content: { type: "string", default: "content" },
    port: { type: "string", default: "8057" },
  });
  const [wantedPort, { content }] = [portOf(values.port), values];
  // Refuses a folder that is not there.
  folderSource(content);
  const edits = { key: shortHash(realPath(content)), hasNewerSchemas: await hasNewerSchemas(content) };
  const editor = await editorFiles(edits, "", await setupFor(content));
  const { port } = await listen(
    getRequestListener(editingRoutes(content, editor).fetch),
    "127.0.0.1",
    wantedPort,
  );
  console.log(`Editing '${content}' at http://localhost:${port}${editorPaths.page}`);
  return 0;
}
