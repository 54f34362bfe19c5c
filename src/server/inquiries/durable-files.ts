import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Readable } from "node:stream";

/** A file's name is safe from a power cut only once its folder is synced. */
export async function syncFolder(path: string): Promise<void> {
  // Windows cannot sync a folder.
  if (process.platform === "win32") return;
  const folder = await open(path, "r");
  await folder.sync().finally(() => folder.close());
}

export async function makePrivateFolder(path: string): Promise<void> {
  const firstMade = await mkdir(resolve(path), { recursive: true, mode: 0o700 });
  if (!firstMade) return;
  for (let made = resolve(path); made.length >= firstMade.length; made = dirname(made)) {
    await syncFolder(dirname(made));
  }
}

/** Writes to `draft` and renames it, so that `path` holds the whole content or does not exist. */
export async function writePrivateFile(
  path: string,
  draft: string,
  content: () => Buffer | Readable,
): Promise<void> {
  try {
    const file = await open(draft, "w", 0o600);
    try {
      await writeFile(file, content());
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(path));
}
