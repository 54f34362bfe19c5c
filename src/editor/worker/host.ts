import { createStore, get, set } from "idb-keyval";
import type { Host, PictureFacts } from "../../core/host.ts";
import { looksOf, thumbnailSide } from "../../core/media/looks.ts";

const pixelsPer: Record<string, number> = { cm: 96 / 2.54, in: 96, mm: 96 / 25.4, pt: 96 / 72 };

/** A worker cannot decode a drawing, whose size stands in its opening tag. */
function measureDrawing(tag: string): PictureFacts {
  const attribute = (name: string): string =>
    new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1] ?? "";
  const [, , boxWidth = 300, boxHeight = 150] = attribute("viewBox")
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const side = (name: string): number | undefined => {
    const [, figure, unit = ""] = /^([\d.]+)([a-z]*)$/.exec(attribute(name)) ?? [];
    return figure ? Number(figure) * (pixelsPer[unit] ?? 1) : undefined;
  };
  const width = side("width") ?? ((side("height") ?? boxHeight) * boxWidth) / boxHeight;
  return {
    format: "svg",
    width: Math.round(width),
    height: Math.round(side("height") ?? (width * boxHeight) / boxWidth),
  };
}

async function measurePhotograph(data: Uint8Array): Promise<PictureFacts> {
  const picture = await createImageBitmap(new Blob([new Uint8Array(data)]));
  const canvas = new OffscreenCanvas(thumbnailSide, thumbnailSide).getContext("2d");
  canvas?.drawImage(picture, 0, 0, thumbnailSide, thumbnailSide);
  const pixels = new Uint8Array(canvas?.getImageData(0, 0, thumbnailSide, thumbnailSide).data ?? []);
  const [{ width, height }, format] = [picture, data[0] === 0xff ? "jpeg" : "png"];
  picture.close();
  return { format, width, height, ...looksOf(pixels, format) };
}

/** Caches each picture's measurements, so that opening the editor does not decode every photograph again. */
const measured = createStore("labsite-pictures", "measured");

export const measurePicture: Host["measurePicture"] = async (data, hash) => {
  const text = new TextDecoder().decode(data.subarray(0, 10_000));
  const tag = text.trimStart().startsWith("<") && /<svg\b[^>]*/.exec(text)?.[0];
  if (tag) return measureDrawing(tag);
  const known = await get<PictureFacts>(hash, measured).catch(() => undefined);
  if (known) return known;
  const facts = await measurePhotograph(data);
  await set(hash, facts, measured).catch(() => undefined);
  return facts;
};
