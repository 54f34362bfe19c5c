import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import sharp, { type Sharp } from "sharp";
import type { FileSource } from "../core/file-source.ts";
import { hashOf } from "../core/media/inspect.ts";
import type { Settings } from "../core/settings.ts";
import { shortHash } from "./short-hash.ts";
import type { Asset, Recipe } from "../core/media/library.ts";

/** The size that social sites ask for. */
export const shareSize = { width: 1200, height: 630 };

export const cacheFolderOf = (settings: Settings): string => settings.LABSITE_CACHE || ".labsite-cache";

const transparent = "#0000";

const encoders = { avif: { quality: 55, effort: 2 }, webp: { quality: 78 }, jpeg: { quality: 82 } };

/** Pictures that were made in another way are not taken from the cache. */
const cacheName = `pictures-${shortHash(JSON.stringify([sharp.versions, encoders, shareSize]))}`;

/** sharp writes no metadata unless asked, so the place where a photograph was taken is left behind. */
function convert(data: Uint8Array, recipe: Exclude<Recipe, { make: "copy" }>): Sharp {
  const upright = sharp(data, { autoOrient: true, failOn: "error" });
  switch (recipe.make) {
    case "avif":
      return upright.resize(recipe.width).avif(encoders.avif);
    case "webp":
      return upright.resize(recipe.width).webp(encoders.webp);
    case "icon":
      return upright.resize(recipe.width, recipe.width, { fit: "contain", background: transparent }).png();
    case "share":
      return upright
        .resize({ ...shareSize, fit: "contain", background: recipe.background })
        .flatten({ background: recipe.background })
        .jpeg(encoders.jpeg);
  }
}

async function remember(folder: string, file: string, data: Buffer): Promise<void> {
  const partial = `${file}.${randomUUID()}`;
  await mkdir(folder, { recursive: true });
  await writeFile(partial, data);
  await rename(partial, file);
}

/** The bytes of a published file. Converted pictures are kept in `cacheFolder`, by their hashed names. */
export async function makeAsset(
  href: string,
  { source, recipe }: Asset,
  files: FileSource,
  cacheFolder: string,
): Promise<Uint8Array> {
  if (recipe.make === "copy") return files.read(source);
  const folder = join(cacheFolder, cacheName);
  const cached = join(folder, basename(href));
  return readFile(cached).catch(async () => {
    const data = files.read(source);
    // Or the cache would hold the new picture under the old one's name, for good.
    if (!href.includes(await hashOf(data)))
      throw new Error(`${source} changed while it was in use. Try again.`);
    const made = await convert(data, recipe).toBuffer();
    // A cache that cannot be written only costs time.
    await remember(folder, cached, made).catch(() => undefined);
    return made;
  });
}

/** How much is kept of the pictures that are no longer used, as for another branch. */
const spareBytes = 100_000_000;

/** Deletes the oldest of the cached pictures that are not in use. A cache that cannot be read only costs room. */
export async function trimCache(cacheFolder: string, inUse: Iterable<string>): Promise<void> {
  const used = new Set([...inUse].map((href) => join(cacheName, basename(href))));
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
  let room = spareBytes;
  for (const { path, size } of files.flat().toSorted((a, b) => b.mtimeMs - a.mtimeMs)) {
    if ((room -= size) < 0) await rm(join(cacheFolder, path)).catch(() => undefined);
  }
}
