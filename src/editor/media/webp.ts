// A WebP file is a list of chunks, each with four letters and its size before it.

const headerLength = 12;
const flagsOffset = 20;
const flags = { animation: 0x02, xmp: 0x04, exif: 0x08 };

const lettersAt = (bytes: Uint8Array, offset: number): string =>
  String.fromCharCode(...bytes.subarray(offset, offset + 4));

export const isAnimatedWebp = (bytes: Uint8Array): boolean =>
  lettersAt(bytes, 8) + lettersAt(bytes, headerLength) === "WEBPVP8X" &&
  ((bytes[flagsOffset] ?? 0) & flags.animation) !== 0;

/** Leaves out the chunks that can say where a picture was taken. */
export function withoutMetadata(webp: Uint8Array): Uint8Array {
  const sizes = new DataView(webp.buffer, webp.byteOffset, webp.length);
  const kept = webp.slice();
  let length = headerLength;
  for (let offset = headerLength; offset + 8 <= webp.length;) {
    const size = sizes.getUint32(offset + 4, true);
    const chunk = webp.subarray(offset, (offset += 8 + size + (size % 2)));
    if (["EXIF", "XMP "].includes(lettersAt(chunk, 0))) continue;
    kept.set(chunk, length);
    length += chunk.length;
  }
  kept[flagsOffset] = (kept[flagsOffset] ?? 0) & ~(flags.xmp | flags.exif);
  new DataView(kept.buffer).setUint32(4, length - 8, true);
  return kept.slice(0, length);
}
