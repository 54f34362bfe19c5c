import { limits } from "../../core/limits.ts";
import { extensionOf } from "../../core/media/inspect.ts";
import { svgFault } from "../../core/media/svg.ts";
import { megabytes } from "../../core/problems/phrasing.ts";
import { stemOf, suggestName } from "../../core/edit/names.ts";
import { largestFileAtom } from "../state/transfer.ts";
import { store } from "../state/work.ts";
import { isAnimatedWebp, withoutMetadata } from "./webp.ts";
import type { NewMedia } from "../../core/edit/media.ts";

/** A little more than the widest that the site shows. */
const longestUploadSide = 2400;

/** Encodes a picture again, upright and without its metadata, which may say where it was taken. */
async function redrawPicture(file: File): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(
      /^hei[cf]$/.test(extensionOf(file.name))
        ? `${file.name} is in the HEIC format of iPhones, which this browser cannot read. Export it as JPEG.`
        : `${file.name} is damaged, or is not a picture. Open it on your computer and save it anew.`,
    );
  });
  const scale = Math.min(1, longestUploadSide / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(
    Math.round(picture.width * scale) || 1,
    Math.round(picture.height * scale) || 1,
  );
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  // JPEG has no clear ground. A browser that cannot write WebP gives PNG.
  const type =
    { png: "image/png", webp: "image/webp", avif: "image/webp" }[extensionOf(file.name)] ?? "image/jpeg";
  return canvas.convertToBlob({ type, quality: 0.86 });
}

const isPhotograph = ({ name }: File): boolean =>
  /^(avif|hei[cf]|jfif|jpe?g|png|webp)$/.test(extensionOf(name));

function refuseOver(mostBytes: number, name: string, bytes: number): void {
  if (bytes > mostBytes)
    throw new Error(`${name} has ${megabytes(bytes)}, and the limit is ${megabytes(mostBytes)}.`);
}

async function convertUpload(file: File): Promise<NewMedia> {
  const [stem, bytes] = [suggestName(stemOf(file.name)) || "file", new Uint8Array(await file.arrayBuffer())];
  // A canvas would keep only its first frame.
  if (isAnimatedWebp(bytes)) return { name: `${stem}.webp`, bytes: withoutMetadata(bytes) };
  const fault = extensionOf(file.name) === "svg" && svgFault(bytes);
  if (fault) throw new Error(`${file.name} ${fault.message}. ${fault.hint}`);
  if (!isPhotograph(file)) return { name: `${stem}.${extensionOf(file.name)}`, bytes };
  const data = await redrawPicture(file);
  const extension = data.type.replace("image/", "").replace("jpeg", "jpg");
  return { name: `${stem}.${extension}`, bytes: new Uint8Array(await data.arrayBuffer()) };
}

export async function prepareUpload(file: File): Promise<NewMedia> {
  const largestKept = store.get(largestFileAtom);
  // A photograph shrinks before it is kept, so it may start out larger.
  refuseOver(isPhotograph(file) ? limits.mediaFileBytes : largestKept, file.name, file.size);
  const media = await convertUpload(file);
  refuseOver(largestKept, file.name, media.bytes.length);
  return media;
}
