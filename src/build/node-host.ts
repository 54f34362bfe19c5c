import { readFileSync } from "node:fs";
import { LRUCache } from "lru-cache";
import sharp from "sharp";
import type { Host, PictureFacts } from "../core/host.ts";
import { limits } from "../core/limits.ts";
import { looksOf, thumbnailSide } from "../core/media/looks.ts";
import type { IconShape } from "../model/content/fields.ts";
import { largeDrawings } from "./make-asset.ts";
import { dependencyFile } from "./package-files.ts";

async function measure(data: Uint8Array): Promise<PictureFacts> {
  const { format, autoOrient, pages } = await sharp(data, {
    limitInputPixels: false,
    ...largeDrawings,
  }).metadata();
  const frames = ["gif", "webp"].includes(format) ? (pages ?? 1) : 1;
  const size = { format, ...autoOrient, frames };
  if (format === "svg" || autoOrient.width * autoOrient.height > limits.picturePixels) return size;
  // A file that was cut off has a sound header, so it is read to the end.
  const thumbnail = await sharp(data, { autoOrient: true, failOn: "error", page: frames - 1 })
    .resize(thumbnailSide, thumbnailSide, { fit: "fill" })
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer();
  return { ...size, ...looksOf(thumbnail, format) };
}

/** So that the preview does not decode each photograph on every save. */
const measurementCache = new LRUCache<string, Promise<PictureFacts>, Uint8Array>({
  max: 5000,
  memoMethod: (_hash, _earlier, { context }) => measure(context),
});

const readLucideFile = (file: string): string =>
  readFileSync(dependencyFile(`lucide-static/${file}`), "utf8");

/** An icon that Lucide has renamed keeps its earlier names, which only the sprite lists. */
function readIcons(): Host["icons"] {
  const icons = new Map<string, IconShape>(Object.entries(JSON.parse(readLucideFile("icon-nodes.json"))));
  for (const [, name = "", present = ""] of readLucideFile("sprite.svg").matchAll(
    /id="([^"]+)"[^>]*>\s*<use href="#([^"]+)"/g,
  )) {
    const shape = icons.get(present);
    if (shape) icons.set(name, shape);
  }
  return icons;
}

export const nodeHost: Host = {
  measurePicture: (data, hash) => measurementCache.memo(hash, { context: data }),
  icons: readIcons(),
};
