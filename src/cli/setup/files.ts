import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";

export interface PlannedFile {
  path: string;
  text: string;
  mode: number;
}

export const textIfPresent = (path: string): string | undefined =>
  existsSync(path) ? readFileSync(path, "utf8") : undefined;

const modeOf = (path: string): number => statSync(path).mode & 0o777;

export const isInPlace = ({ path, text, mode }: PlannedFile): boolean =>
  textIfPresent(path) === text && modeOf(path) === mode;

/** A reader, or a power cut, meets either the old file or the new one. */
export function placeFile(file: PlannedFile): void {
  if (isInPlace(file)) return;
  const draft = `${file.path}.draft`;
  mkdirSync(dirname(draft), { recursive: true });
  rmSync(draft, { force: true });
  writeFileSync(draft, file.text, { mode: file.mode, flush: true });
  renameSync(draft, file.path);
}

/** Returns a function that makes these files what they are now. */
export function rememberFiles(paths: string[]): () => void {
  const files = paths.filter(existsSync).map((path) => ({
    path,
    text: readFileSync(path, "utf8"),
    mode: modeOf(path),
  }));
  const absent = paths.filter((path) => !existsSync(path));
  return () => {
    for (const file of files) placeFile(file);
    for (const path of absent) rmSync(path, { force: true });
  };
}

/** Copies a file that somebody else wrote to a name beside it, never over an earlier copy. */
export function keepCopyOf(path: string): void {
  const text = readFileSync(path, "utf8");
  let copy = `${path}.before-setup`;
  for (let number = 2; (textIfPresent(copy) ?? text) !== text; number++)
    copy = `${path}.before-setup-${number}`;
  placeFile({ path: copy, text, mode: modeOf(path) });
}

export const digestOf = (parts: (string | Uint8Array)[]): string =>
  parts
    .reduce((hash, part) => hash.update(part).update("\0"), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

/** Stands for the names and bytes of a folder's files. Hidden ones do not count, since npm leaves some out. */
export function digestOfFolder(folder: string): string {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const names = entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)));
  return digestOf(names.toSorted().flatMap((name) => [name, readFileSync(join(folder, name))]));
}
