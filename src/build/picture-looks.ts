// What a small square copy of a picture, in RGBA, tells about how it may be cropped.
import sharp from "sharp";
import type { PictureFacts } from "../core/host.ts";

export const thumbnailSide = 96;

const last = thumbnailSide - 1;

/** How far two pixels of one flat colour can differ after compression. */
const noise = 10;

export function isArtwork(pixels: Buffer, format: string): boolean {
  if (pixels.some((value, index) => index % 4 === 3 && value < 128)) return true;
  const at = (x: number, y: number): Buffer => pixels.subarray((y * thumbnailSide + x) * 4).subarray(0, 3);
  const edge = Array.from({ length: thumbnailSide }, (_, step) => [
    at(step, 0),
    at(step, last),
    at(0, step),
    at(last, step),
  ]).flat();
  // Cameras write JPEG, so there only a white margin counts.
  const ground = format === "jpeg" ? Buffer.of(255, 255, 255) : at(0, 0);
  return edge.every((pixel) =>
    pixel.every((value, channel) => Math.abs(value - (ground[channel] ?? 0)) <= noise),
  );
}

/** sharp looks for skin, strong colour and detail. It only says where while it crops. */
export async function subjectOf(pixels: Buffer): Promise<PictureFacts["subject"]> {
  const { info } = await sharp(pixels, { raw: { width: thumbnailSide, height: thumbnailSide, channels: 4 } })
    .resize(thumbnailSide, last, { position: "attention" })
    .toBuffer({ resolveWithObject: true });
  const { attentionX: x, attentionY: y } = info;
  return x || y ? { x: ((x ?? 0) / last) * 100, y: ((y ?? 0) / last) * 100 } : undefined;
}
