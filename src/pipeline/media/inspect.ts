import sharp from "sharp";
import { limits } from "../limits.ts";
import { megabytes } from "../phrasing.ts";
import type { Advice } from "../problems.ts";
import { shortHash } from "../short-hash.ts";

/** What a file in the media folder turned out to be. */
export type MediaFile =
  | { kind: "drawing" | "photograph"; hash: string; bytes: number; width: number; height: number }
  | { kind: "document"; hash: string; bytes: number }
  | ({ kind: "faulty" } & Advice);

const pictureExtensions = ["avif", "gif", "jpeg", "jpg", "png", "svg", "webp"];

// Nothing that a browser would run as part of the site.
const documentExtensions = "csv doc docx mp4 odp ods odt pdf ppt pptx txt webm xls xlsx zip".split(" ");

export const extensionOf = (path: string): string => /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";

const faulty = (message: string, hint: string): MediaFile => ({ kind: "faulty", message, hint });

export const tooLarge = (bytes: number): MediaFile =>
  faulty(
    `has ${megabytes(bytes)}, and the limit is ${megabytes(limits.mediaFileBytes)}`,
    "Save a smaller copy.",
  );

const heic = faulty(
  "is in the HEIC format of iPhones, which browsers cannot show",
  "Export it as JPEG. On an iPhone, Settings > Camera > Formats > Most Compatible does so from then on.",
);

const damaged = faulty(
  "is damaged, or is not what its name says",
  "Open it on your computer, save it anew and upload it again.",
);

async function inspectPicture(data: Buffer, extension: string, hash: string): Promise<MediaFile> {
  const { format, autoOrient } = await sharp(data, { limitInputPixels: false }).metadata();
  const size = { hash, bytes: data.length, width: autoOrient.width, height: autoOrient.height };
  if ((format === "svg") !== (extension === "svg")) return damaged;
  if (size.width * size.height > limits.picturePixels) {
    return faulty(
      `has more than the limit of ${limits.picturePixels / 1e6} megapixels`,
      "Save a smaller copy.",
    );
  }
  if (format !== "svg") {
    // A file that was cut off has a sound header, so it is read to the end.
    await sharp(data, { failOn: "error" }).resize(16, 16).raw().toBuffer();
    return { kind: "photograph", ...size };
  }
  const text = data.toString();
  if (/<(\w+:)?script\b|<[^<>]*\s(on[a-z]+\s*=|(xlink:)?href\s*=\s*["']\s*javascript:)/i.test(text)) {
    return faulty("holds a script", "Export it again as plain SVG, or as PNG.");
  }
  if (text.includes("http://www.w3.org/2000/svg")) return { kind: "drawing", ...size };
  return faulty(
    "lacks the line that browsers know an SVG by",
    'Add xmlns="http://www.w3.org/2000/svg" to its <svg> tag.',
  );
}

async function inspect(data: Buffer, extension: string, hash: string): Promise<MediaFile> {
  if (/^hei[cf]$/.test(extension) || /^ftyphe[iv][cxms]$/.test(data.toString("latin1", 4, 12))) return heic;
  if (pictureExtensions.includes(extension))
    return inspectPicture(data, extension, hash).catch(() => damaged);
  if (!documentExtensions.includes(extension)) {
    return faulty(
      "is of a kind that the site does not publish",
      "Save a picture as JPEG, PNG or SVG, and a document as PDF.",
    );
  }
  const isSound =
    extension === "pdf"
      ? data.subarray(0, 1024).includes("%PDF-") && data.includes("%%EOF")
      : data.length > 0;
  return isSound ? { kind: "document", hash, bytes: data.length } : damaged;
}

const hashes = new WeakMap<Buffer, string>();
const inspectedBefore = new Map<string, Promise<MediaFile>>();

/** Remembered by content, so that the preview does not hash and decode each photograph on every save. */
export function inspectMedia(path: string, data: Buffer): Promise<MediaFile> {
  const hash = hashes.get(data) ?? shortHash(data);
  hashes.set(data, hash);
  const key = `${hash}.${extensionOf(path)}`;
  const result = inspectedBefore.get(key) ?? inspect(data, extensionOf(path), hash);
  inspectedBefore.set(key, result);
  return result;
}
