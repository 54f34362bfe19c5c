import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { keptRecordAddress, keptRecordOf } from "../../model/site/kept-files.ts";
import { paths } from "../../model/site/routes.ts";
import { isRunning } from "../is-running.ts";
import { realPath } from "../real-path.ts";
import { addressesIn, builtFiles, recordAddress } from "./built-files.ts";
import { filesToKeep } from "./files-to-keep.ts";
import { folderAt, type OutputFolder } from "./output-folder.ts";
import { renameWithRetry } from "./rename-with-retry.ts";
import { unusableFolderError } from "./usable-output.ts";

const removeTree = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 5 });

/** Deletes the staging folders that killed builds left behind. */
function deleteAbandonedStaging(target: string): void {
  for (const name of readdirSync(target)) {
    const pid = /^\.labsite-building-(\d+)-/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) removeTree(join(target, name));
  }
}

function removeIfEmpty(folder: string): boolean {
  const isEmpty = existsSync(folder) && readdirSync(folder).length === 0;
  if (isEmpty) rmdirSync(folder);
  return isEmpty;
}

/** Whether a file of somebody else's stands at an address, or where it needs a folder. */
function isInTheWay(target: string, address: string): boolean {
  try {
    return lstatSync(join(target, address), { throwIfNoEntry: false }) !== undefined;
  } catch {
    return true;
  }
}

/** Moves a finished build in. The manifest is removed meanwhile, which makes the server wait until all is in place. */
async function moveIn(staging: string, target: string, out: string): Promise<void> {
  const earlier = builtFiles(target) ?? new Set();
  const written = new Set(addressesIn(staging));
  const kept = await filesToKeep(target, new Set([...earlier].filter((address) => !written.has(address))));
  if (kept.size > 0) {
    writeFileSync(join(staging, keptRecordAddress), keptRecordOf(kept));
    written.add(keptRecordAddress);
  }
  const fresh = [...written].toSorted();
  const blocked = fresh.find((address) => !earlier.has(address) && isInTheWay(target, address));
  if (blocked)
    throw new Error(
      `Nothing was built, since ${join(out, blocked)} is in the way and no build wrote it. Move it away.`,
    );
  function place(address: string): void {
    mkdirSync(dirname(join(target, address)), { recursive: true });
    renameWithRetry(join(staging, address), join(target, address));
  }
  function record(addresses: Iterable<string>): void {
    writeFileSync(join(staging, recordAddress), JSON.stringify([...new Set(addresses)]));
    place(recordAddress);
  }

  record([...earlier, ...fresh]);
  // New assets go first, so that no new page is ever without its scripts and pictures.
  const isAdded = (address: string): boolean => address.startsWith(paths.assets) && !earlier.has(address);
  fresh.filter(isAdded).forEach(place);
  removeTree(join(target, paths.manifest));
  try {
    fresh.filter((address) => !isAdded(address) && address !== paths.manifest).forEach(place);
    for (const address of [...fresh, ...kept.keys()]) earlier.delete(address);
    for (const address of earlier) {
      const file = join(target, address);
      if (lstatSync(file, { throwIfNoEntry: false })?.isFile()) removeTree(file);
      for (let folder = dirname(file); removeIfEmpty(folder);) folder = dirname(folder);
    }
  } finally {
    place(paths.manifest);
  }
  record([...fresh, ...kept.keys()]);
}

/**
 * Builds in a staging folder inside `out`, and then moves the files into place. A failed build leaves the previous one
 * whole, and the folder itself stays: with its owner, its mode, and all that no build wrote.
 */
export async function updateFolder(
  out: string,
  fill: (folder: OutputFolder) => Promise<void>,
): Promise<void> {
  const target = realPath(out);
  const isNew = !existsSync(target);
  let staging: string | undefined;
  function cleanUp(): void {
    if (staging) removeTree(staging);
    if (isNew) removeIfEmpty(target);
  }
  function onSignal(signal: NodeJS.Signals): void {
    cleanUp();
    process.kill(process.pid, signal);
  }
  process.once("SIGINT", onSignal).once("SIGTERM", onSignal);
  try {
    try {
      mkdirSync(target, { recursive: true });
      deleteAbandonedStaging(target);
      staging = mkdtempSync(join(target, `.labsite-building-${process.pid}-`));
    } catch {
      throw unusableFolderError(out, `${isNew ? "the folder above it" : "it"} cannot be written to`);
    }
    await fill(folderAt(staging));
    await moveIn(staging, target, out);
  } finally {
    process.off("SIGINT", onSignal).off("SIGTERM", onSignal);
    cleanUp();
  }
}
