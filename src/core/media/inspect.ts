import { toHex } from "@exodus/bytes/hex.js";
import type { FileEntry, FileSource } from "../read/file-source.ts";
import type { Host, PictureFacts } from "../host.ts";
import { inParallel } from "../helpers/in-parallel.ts";
import { limits } from "../limits.ts";
import { megabytes } from "../problems/phrasing.ts";
import type { Advice } from "../problems/problems.ts";
import { memoize, memoizePair } from "../helpers/memoize.ts";
import { colourPattern } from "./recolouring.ts";
import { svgFault } from "./svg.ts";
import { damagedFile } from "./xml.ts";

/** What a file in the media folder turned out to be. */
export type MediaFile =
  | ({
      kind: "drawing" | "photograph";
      hash: string;
      bytes: number;
      width: number;
      height: number;
      motion?: "kept" | "lost";
      /** The colours that a drawing uses, in lower case. */
      colours?: string[];
    } & Pick<PictureFacts, "isArtwork" | "forehead">)
  | { kind: "document" | "font"; hash: string; bytes: number }
  | ({ kind: "faulty" } & Advice);

export const pictureExtensions = ["avif", "gif", "jpeg", "jpg", "png", "svg", "webp"];

// Nothing that a browser would run as part of the site.
export const documentExtensions = "csv doc docx mp4 odp ods odt pdf ppt pptx txt webm xls xlsx zip".split(
  " ",
);

/** Decodes each byte as one character, so that any file can be searched for a signature or a tag. */
const byteByByte = new TextDecoder("latin1");

export const extensionOf = (path: string): string => /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";

const faultyFile = (message: string, hint: string): MediaFile => ({ kind: "faulty", message, hint });

const tooLarge = (bytes: number): MediaFile =>
  faultyFile(
    `has ${megabytes(bytes)}, and the limit is ${megabytes(limits.mediaFileBytes)}`,
    "Save a smaller copy.",
  );

const heic = faultyFile(
  "is in the HEIC format of iPhones, which browsers cannot show",
  "Export it as JPEG. On an iPhone, Settings > Camera > Formats > Most Compatible does so from then on.",
);

const damaged: MediaFile = { kind: "faulty", ...damagedFile };

async function inspectPicture(
  data: Uint8Array,
  extension: string,
  hash: string,
  host: Host,
): Promise<MediaFile> {
  const fault = extension === "svg" && svgFault(data);
  if (fault) return { kind: "faulty", ...fault };
  const { format, width, height, frames = 1, ...looks } = await host.measurePicture(data, hash);
  const size = { hash, bytes: data.length, width, height };
  if ((format === "svg") !== (extension === "svg")) return damaged;
  if (size.width * size.height > limits.picturePixels) {
    return faultyFile(
      `has more than the limit of ${limits.picturePixels / 1e6} megapixels`,
      "Save a smaller copy.",
    );
  }
  if (frames > 1)
    return {
      kind: "photograph",
      ...size,
      motion: width * height * frames > limits.picturePixels ? "lost" : "kept",
    };
  // The converter reads only the first picture of an animated PNG or AVIF.
  const isAnimated = /^.{4}ftypavis|^.PNG.*?acTL/s.test(
    byteByByte.decode(data.subarray(0, 256)).split("IDAT")[0] ?? "",
  );
  if (format !== "svg")
    return { kind: "photograph", ...size, ...looks, motion: isAnimated ? "lost" : undefined };
  const colours = new Set(byteByByte.decode(data).toLowerCase().match(colourPattern));
  return { kind: "drawing", ...size, colours: [...colours] };
}

/** Goes into a published file's name. The preview hands the same bytes in again on every save. */
export const hashOf = memoize(async (data: Uint8Array): Promise<string> =>
  toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", new Uint8Array(data)), 0, 6)),
);

export async function inspectMedia(path: string, data: Uint8Array, host: Host): Promise<MediaFile> {
  const [extension, hash] = [extensionOf(path), await hashOf(data)];
  const start = byteByByte.decode(data.subarray(0, 1024));
  if (/^hei[cf]$/.test(extension) || /^.{4}ftyphe[iv][cxms]/s.test(start)) return heic;
  if (pictureExtensions.includes(extension))
    return inspectPicture(data, extension, hash, host).catch(() => damaged);
  if (/^(woff2?|[ot]tf)$/.test(extension)) {
    const isFont = ["wOF2", "wOFF", "OTTO", "true", "\0\x01\0\0"].includes(start.slice(0, 4));
    // A WOFF file states its own length, by which one that was cut off is known.
    const isWhole =
      !start.startsWith("wOF") ||
      (data.length > 12 && new DataView(data.buffer, data.byteOffset).getUint32(8) === data.length);
    return isFont && isWhole ? { kind: "font", hash, bytes: data.length } : damaged;
  }
  if (!documentExtensions.includes(extension)) {
    return faultyFile(
      "is of a kind that the site does not publish",
      "Save a picture as JPEG, PNG or SVG, and a document as PDF.",
    );
  }
  const isSound =
    extension === "pdf"
      ? start.includes("%PDF-") && byteByByte.decode(data).includes("%%EOF")
      : data.length > 0;
  return isSound ? { kind: "document", hash, bytes: data.length } : damaged;
}

/** Every file of the media folder by its path, with the name that the file source has for it. */
export type MediaFolder = Map<string, { source: string; file: MediaFile }>;

/** The editor loads the same bytes again after each change. */
const inspectOnce = memoizePair((bytes: Uint8Array, path: string, host: Host) =>
  inspectMedia(path, bytes, host),
);

export async function inspectFolder(
  source: FileSource,
  files: Map<string, FileEntry>,
  host: Host,
): Promise<MediaFolder> {
  const folder: MediaFolder = new Map();
  await inParallel(
    [...files].filter(([path]) => path.startsWith("media/")),
    async ([path, entry]) => {
      const isTooLarge = entry.bytes > limits.mediaFileBytes;
      const file = isTooLarge
        ? tooLarge(entry.bytes)
        : await inspectOnce(source.read(entry.path), path, host);
      folder.set(path, { source: entry.path, file });
    },
  );
  return folder;
}
