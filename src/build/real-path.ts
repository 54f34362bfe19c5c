import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";

/** Follows links as far as the path exists. */
export function realPath(given: string): string {
  const path = resolve(given);
  if (existsSync(path) || path === dirname(path)) return realpathSync.native(path);
  return join(realPath(dirname(path)), basename(path));
}

/** Whether a path is a folder or lies in it, by whatever links. Neither has to exist yet. */
export const liesWithin = (path: string, folder: string): boolean =>
  join(realPath(path), sep).startsWith(join(realPath(folder), sep));
