// Packs without npm, because older versions of `npm pack` run `prepare` even when told to ignore scripts, and an
// installed package has nothing to bundle itself with.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { packageFile } from "./package-files.ts";

/** The date that npm gives every file, so that packing again gives the same bytes. */
const fixedDate = new Date("1985-10-26T08:15:00Z");

/** Where a gzip header names the system that wrote it, and the value for "unknown". */
const [gzipSystemOffset, unknownSystem] = [9, 255];

const strayNames = new Set(["node_modules", ".git", ".labsite-cache", ".DS_Store", "Thumbs.db"]);

/** The files of this package in a folder, or the one file that the path names. */
export function packageFilesAt(path: string): string[] {
  const stats = statSync(packageFile(path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(packageFile(path))
    .filter((name) => !strayNames.has(name))
    .flatMap((name) => packageFilesAt(`${path}/${name}`));
}

/** All is bundled already, and npm would ask whoever installs it to approve the script that bundles. */
function manifestWithoutPrepare(): string {
  const manifest: { scripts: object } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  return `${JSON.stringify({ ...manifest, scripts: { ...manifest.scripts, prepare: undefined } }, null, 2)}\n`;
}

/** The running engine as an npm tarball, from a checkout and from an installed package alike. */
export async function engineTarball(): Promise<Buffer> {
  const { files, bin }: { files: string[]; bin: Record<string, string> } = JSON.parse(
    readFileSync(packageFile("package.json"), "utf8"),
  );
  const paths = new Set(["package.json", "README.md", ...files].flatMap(packageFilesAt));
  const archive = pack();
  for (const path of [...paths].toSorted()) {
    const mode = Object.values(bin).includes(path) ? 0o755 : 0o644;
    const data = path === "package.json" ? manifestWithoutPrepare() : readFileSync(packageFile(path));
    archive.entry({ name: `package/${path}`, mode, mtime: fixedDate }, data);
  }
  archive.finalize();
  const tarball = gzipSync(await buffer(archive));
  tarball[gzipSystemOffset] = unknownSystem;
  return tarball;
}

/** Writes the running engine to a file that `npm install` takes, and makes its folder if need be. */
export async function packEngine(file: string): Promise<void> {
  const tarball = await engineTarball();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, tarball);
}
