import { galleryRoute } from "../../model/api/preview.ts";
import { folderSource } from "../../build/folder-source.ts";
import { cacheFolderOf } from "../../build/make-asset.ts";
import { blocksFolderOf } from "../../build/own-blocks/find.ts";
import { parseCall, portOf } from "../command.ts";
import { LiveContent } from "../preview/live-content.ts";
import { startPreviewServer } from "../preview/server.ts";
import { watchFolders } from "../preview/watch-folders.ts";

export const help = `Usage: labsite dev [--content DIR] [--port N]

Shows the site on this computer only, and each change to its content as soon as it is saved.
Every kind of block is shown with its JSON at ${galleryRoute}. The inquiry form sends nothing.

  --content DIR  The content folder (default: content)
  --port N       The port, or 0 for any free one (default: 8056)`;

export async function run(args: string[]): Promise<number> {
  const { values } = parseCall(args, {
    content: { type: "string", default: "content" },
    port: { type: "string", default: "8056" },
  });
  const port = portOf(values.port);
  // Throws if the folder is missing, which is more likely a typing mistake than something to wait for.
  folderSource(values.content);
  const content = new LiveContent(values.content);
  const address = await startPreviewServer(content, port, cacheFolderOf(process.env));

  let printed = "";
  content.onLoad(() => {
    if (content.summary !== printed) console.error((printed = content.summary));
  });
  await watchFolders([values.content, blocksFolderOf(values.content)], () => void content.reload());
  await content.reload();
  console.log(
    `Previewing '${values.content}' at ${address}\nThe block gallery is at ${address}${galleryRoute}`,
  );
  return 0;
}
