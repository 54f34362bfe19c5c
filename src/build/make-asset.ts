import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import sharp, { type Region, type ResizeOptions, type Sharp } from "sharp";
import type { FileSource } from "../core/read/file-source.ts";
import { hashOf } from "../core/media/inspect.ts";
import type { Settings } from "../core/site/settings.ts";
import { shortHash } from "./short-hash.ts";
import { type Asset, longestSide, type Recipe } from "../core/media/recipes.ts";
import { recolourDrawing } from "../core/media/recolouring.ts";

/** The size that social sites ask for. */
export const shareSize = { width: 1200, height: 630 };

export const cacheFolderOf = (settings: Settings): string => settings.LABSITE_CACHE || ".labsite-cache";

/** Without this, an SVG with a photograph of over 10 MB inside counts as damaged. */
export const largeDrawings = { unlimited: true };

const transparent = "#0000";

const encoders = { avif: { quality: 55, effort: 2 }, webp: { quality: 78 }, jpeg: { quality: 82 } };

/** Pictures that were made in another way are not taken from the cache. */
const cacheName = `pictures-${shortHash(JSON.stringify([sharp.versions, encoders, shareSize]))}`;

/** The largest part of a picture that has the shape of a share picture. */
async function shareCropRegion(picture: Sharp, crop: string): Promise<Region> {
  const whole = (await picture.metadata()).autoOrient;
  const scale = Math.min(whole.width / shareSize.width, whole.height / shareSize.height);
  const [width, height] = [
    Math.round(shareSize.width * scale) || 1,
    Math.round(shareSize.height * scale) || 1,
  ];
  const [x = 0, y = 0] = crop.split(" ").map((percent) => parseInt(percent) / 100);
  return {
    left: Math.round((whole.width - width) * x),
    top: Math.round((whole.height - height) * y),
    width,
    height,
  };
}

const applyColours = (data: Uint8Array, { colours }: Asset): Uint8Array =>
  colours ? Buffer.from(recolourDrawing(Buffer.from(data).toString("latin1"), colours), "latin1") : data;

/** sharp writes no metadata unless asked, so the place where a photograph was taken is left behind. */
async function convert(data: Uint8Array, recipe: Exclude<Recipe, { make: "copy" }>): Promise<Sharp> {
  const upright = sharp(data, { autoOrient: true, failOn: "error", ...largeDrawings });
  const within = (width: number): ResizeOptions => ({ width, height: longestSide, fit: "inside" });
  switch (recipe.make) {
    case "avif":
      return upright.resize(within(recipe.width)).avif(encoders.avif);
    case "webp":
      return upright.resize(within(recipe.width)).webp(encoders.webp);
    case "animation":
      return sharp(data, { animated: true }).resize(within(recipe.width)).webp(encoders.webp);
    case "icon":
      return upright.resize(recipe.width, recipe.width, { fit: "contain", background: transparent }).png();
    case "share":
      return (recipe.crop ? upright.extract(await shareCropRegion(upright, recipe.crop)) : upright)
        .resize({ ...shareSize, fit: recipe.crop ? "fill" : "contain", background: recipe.background })
        .flatten({ background: recipe.background })
        .jpeg(encoders.jpeg);
  }
}

const cachedPath = ({ hash, recipe, colours }: Asset): string =>
  join(cacheName, `${hash}-${shortHash(JSON.stringify([recipe, colours]))}`);

/** A cache file starts with a line that holds the picture's hash, so a truncated file is detected. */
async function readCachedPicture(file: string): Promise<Buffer | undefined> {
  const stored = await readFile(file).catch(() => Buffer.of());
  const end = stored.indexOf("\n");
  const picture = stored.subarray(end + 1);
  return stored.toString("latin1", 0, end) === shortHash(picture) ? picture : undefined;
}

async function writeCachedPicture(file: string, picture: Buffer): Promise<void> {
  const partial = `${file}.${randomUUID()}`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(partial, [`${shortHash(picture)}\n`, picture]);
  await rename(partial, file);
}

/** The bytes of a published file. Converted pictures are kept in `cacheFolder`. */
export async function makeAsset(asset: Asset, files: FileSource, cacheFolder: string): Promise<Uint8Array> {
  const { source, hash, recipe } = asset;
  if (recipe.make === "copy") return applyColours(files.read(source), asset);
  const file = join(cacheFolder, cachedPath(asset));
  const cached = await readCachedPicture(file);
  if (cached) return cached;
  const data = files.read(source);
  // Otherwise the cache would keep the new picture under the old one's hash.
  if (hash !== (await hashOf(data))) throw new Error(`${source} changed while it was in use. Try again.`);
  const made = await convert(applyColours(data, asset), recipe)
    .then((picture) => picture.toBuffer())
    .catch((cause: Error) => {
      throw new Error(`${source} could not be converted (${cause.message}). Save it anew as JPEG or PNG.`, {
        cause,
      });
    });
  // A cache that cannot be written only costs time.
  await writeCachedPicture(file, made).catch(() => undefined);
  return made;
}

/** How much is kept of the pictures that are no longer used, as for another branch. */
const maxUnusedCacheBytes = 100_000_000;

/** Deletes the oldest of the cached pictures that are not in use. A cache that cannot be read only costs room. */
export async function trimCache(cacheFolder: string, inUse: Iterable<Asset>): Promise<void> {
  const used = new Set([...inUse].map(cachedPath));
  const paths = await readdir(cacheFolder, { recursive: true }).catch(() => []);
  const spare = paths.filter((path) => /^pictures-[\da-f]{12}[/\\]/.test(path) && !used.has(path));
  const files = await Promise.all(
    spare.map((path) =>
      stat(join(cacheFolder, path)).then(
        ({ size, mtimeMs }) => [{ path, size, mtimeMs }],
        () => [],
      ),
    ),
  );
  let room = maxUnusedCacheBytes;
  for (const { path, size } of files.flat().toSorted((a, b) => b.mtimeMs - a.mtimeMs)) {
    if ((room -= size) < 0) await rm(join(cacheFolder, path)).catch(() => undefined);
  }
}
