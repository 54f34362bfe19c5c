// What a small square copy of a picture, in RGBA, tells about how it may be cropped.
import type { PictureFacts } from "../host.ts";

export const thumbnailSide = 96;

const last = thumbnailSide - 1;

/** How far two pixels of one flat colour can differ after compression. */
const noise = 10;

const pixelAt = (pixels: Uint8Array, x: number, y: number): Uint8Array =>
  pixels.subarray((y * thumbnailSide + x) * 4).subarray(0, 3);

function isArtwork(pixels: Uint8Array, format: string): boolean {
  if (pixels.some((value, index) => index % 4 === 3 && value < 128)) return true;
  const at = (x: number, y: number): Uint8Array => pixelAt(pixels, x, y);
  const edge = Array.from({ length: thumbnailSide }, (_, step) => [
    at(step, 0),
    at(step, last),
    at(0, step),
    at(last, step),
  ]).flat();
  // Cameras write JPEG, so there only a white margin counts.
  const ground = format === "jpeg" ? Uint8Array.of(255, 255, 255) : at(0, 0);
  return edge.every((pixel) =>
    pixel.every((value, channel) => Math.abs(value - (ground[channel] ?? 0)) <= noise),
  );
}

/** Skin of any shade differs little in its blue and red chroma. */
function isSkin([red = 0, green = 0, blue = 0]: Uint8Array): boolean {
  const [blueness, redness] = [
    0.5 * blue - 0.169 * red - 0.331 * green,
    0.5 * red - 0.419 * green - 0.081 * blue,
  ];
  return blueness > -50 && blueness < -5 && redness > 8 && redness < 45;
}

/**
 * Where skin begins, from the top. Wood or sand passes for it, which only moves the crop upwards.
 * sharp's own search for a subject prefers bright clothes to a face.
 */
function foreheadOf(pixels: Uint8Array): PictureFacts["forehead"] {
  const steps = Array.from({ length: thumbnailSide }, (_, step) => step);
  const rows = steps.map((y) => steps.filter((x) => isSkin(pixelAt(pixels, x, y))));
  const top = rows.findIndex((row) => row.length >= 3);
  const columns = rows.flat().toSorted((a, b) => a - b);
  return top < 0
    ? undefined
    : { x: ((columns[columns.length >> 1] ?? 0) / last) * 100, y: (top / last) * 100 };
}

/** Analyses a picture's pixels for cropping. A host calls this once it has decoded the picture. */
export const looksOf = (
  pixels: Uint8Array,
  format: string,
): Pick<PictureFacts, "isArtwork" | "forehead"> => ({
  isArtwork: isArtwork(pixels, format),
  forehead: foreheadOf(pixels),
});
