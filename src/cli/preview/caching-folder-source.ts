import { statSync } from "node:fs";
import { join } from "node:path";
import { folderSource } from "../../build/folder-source.ts";
import type { FileSource } from "../../core/read/file-source.ts";

type Remembered = Map<string, { version: string; data: Uint8Array }>;

/** Opens the folder again on each call, but caches unchanged media files, which would slow every reload. */
export function cachingFolderSource(folder: string): () => FileSource {
  let latest: Remembered = new Map();
  return () => {
    const source = folderSource(folder);
    // Only the files that this load reads stay in the cache.
    const earlier = latest;
    const remembered: Remembered = (latest = new Map());
    function read(path: string): Uint8Array {
      if (!path.startsWith("media/")) return source.read(path);
      const { ino, size, ctimeMs } = statSync(join(folder, path));
      const [version, before] = [`${ino} ${size} ${ctimeMs}`, earlier.get(path)];
      const data = before?.version === version ? before.data : source.read(path);
      remembered.set(path, { version, data });
      return data;
    }
    return { ...source, read };
  };
}
