import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inspectMedia } from "../../core/media/inspect.ts";
import { type KeptFiles, keptFilesIn, keptRecordAddress } from "../../model/site/kept-files.ts";
import { paths } from "../../model/site/routes.ts";
import { nodeHost } from "../node-host.ts";

const keptForMs = 7 * 24 * 60 * 60_000;

/** The files that a page loads by a hashed name. Documents are left out: a withdrawn certificate must go at once. */
const isPartOfPage = (address: string): boolean =>
  [paths.engine, paths.media].some((folder) => address.startsWith(folder)) &&
  /\.(js|json|woff2?|[ot]tf|svg|avif|webp|png|jpg)$/.test(address);

/** An SVG that fails the check could run a script at the site's address, so it is never kept. */
const isRefusedDrawing = async (file: string): Promise<boolean> =>
  file.endsWith(".svg") && (await inspectMedia(file, readFileSync(file), nodeHost)).kind === "faulty";

/** Those of a folder's `unused` files that an open page may still ask for, with their compressed copies. */
export async function filesToKeep(folder: string, unused: Set<string>): Promise<KeptFiles> {
  const record = join(folder, keptRecordAddress);
  const keptBefore = keptFilesIn(existsSync(record) ? readFileSync(record, "utf8") : "");
  const now = Date.now();
  const kept: KeptFiles = new Map();
  for (const address of [...unused].filter(isPartOfPage)) {
    const [file, until] = [join(folder, address), keptBefore.get(address) ?? now + keptForMs];
    if (until <= now || !existsSync(file) || (await isRefusedDrawing(file))) continue;
    for (const ending of ["", ".gz", ".br"])
      if (unused.has(address + ending)) kept.set(address + ending, until);
  }
  return kept;
}
