import { readFileSync } from "node:fs";
import { LRUCache } from "lru-cache";
import sharp from "sharp";
import type { Host, PictureFacts } from "../core/host.ts";
import { limits } from "../core/limits.ts";
import { dependencyFile } from "./package-files.ts";

async function measure(data: Uint8Array): Promise<PictureFacts> {
  const { format, autoOrient } = await sharp(data, { limitInputPixels: false }).metadata();
  if (format !== "svg" && autoOrient.width * autoOrient.height <= limits.picturePixels) {
    // A file that was cut off has a sound header, so it is read to the end.
    await sharp(data, { failOn: "error" }).resize(16, 16).raw().toBuffer();
  }
  return { format, ...autoOrient };
}

/** So that the preview does not decode each photograph on every save. */
const measured = new LRUCache<string, Promise<PictureFacts>, Uint8Array>({
  max: 5000,
  memoMethod: (_hash, _earlier, { context }) => measure(context),
});

export const nodeHost: Host = {
  measurePicture: (data, hash) => measured.memo(hash, { context: data }),
  icons: new Map(
    Object.entries(JSON.parse(readFileSync(dependencyFile("lucide-static/icon-nodes.json"), "utf8"))),
  ),
};
