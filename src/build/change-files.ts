// Changes several files of the content, all or none. A hidden folder, the journal, first takes each file's old and
// new bytes. From then on only renames and deletions are needed, in either direction, and a full disk allows those.
import {
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { isContentPath } from "../core/read/file-source.ts";
import { isList, isRecord } from "../model/content/json.ts";
import { isRunning } from "./is-running.ts";
import { renameWithRetry } from "./output/rename-with-retry.ts";
import { liesWithin } from "./real-path.ts";
import { shortHash } from "./short-hash.ts";

export interface FileWrite {
  /** From the content folder. */
  path: string;
  /** The bytes that the change was made from. A new file has none. */
  before?: Uint8Array;
  /** A file that is deleted has none. */
  after?: Uint8Array;
}

/** Somebody else has changed a file since it was read. */
export class ChangedMeanwhile extends Error {
  constructor(path: string) {
    super(`${path} has just been changed, so nothing was written. Try again.`);
  }
}

const journalPrefix = ".labsite-saving-";

/** Lists each path with the hash of its new bytes. While this file exists, the change is unfinished. */
const planName = "plan.json";

/** After a restart, another program may have the id of the process that was killed. */
const maxChangeMs = 60_000;

const causes = new Map([
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk is full"],
  ["EROFS", "the disk is read-only"],
  ["EACCES", "it is protected"],
  ["EPERM", "it is protected, or open in another program"],
  ["EBUSY", "it is open in another program"],
]);

function describeFileError(error: unknown): string {
  const code = String(isRecord(error) ? (error.code ?? error.name) : error);
  return causes.get(code) ?? `the system reports ${code}`;
}

/** Whether a path names a plain file inside the content, or a free place for one. */
export function isContentFile(folder: string, path: string): boolean {
  const file = join(folder, path);
  const isInside = isContentPath(path) && liesWithin(file, folder);
  return isInside && lstatSync(file, { throwIfNoEntry: false })?.isFile() !== false;
}

export const bytesIn = (file: string): Buffer | undefined =>
  existsSync(file) ? readFileSync(file) : undefined;

const hashIfPresent = (bytes?: Uint8Array): string => (bytes ? shortHash(bytes) : "");

/** A rename outlasts a power cut only once its folder is synced, which Windows cannot do. */
function syncFolders(folders: string[]): void {
  if (process.platform === "win32") return;
  for (const folder of new Set(folders.filter((each) => existsSync(each)))) {
    const descriptor = openSync(folder, "r");
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
}

function deleteJournal(journal: string): void {
  rmSync(join(journal, planName), { force: true });
  try {
    rmSync(journal, { recursive: true, force: true, maxRetries: 5 });
  } catch {
    // Without its plan it does no harm, and the next command clears it away.
  }
}

/** Puts back each file that holds the change. One that somebody has edited since then stays as it is. */
function rollBack(folder: string, journal: string): void {
  const plan: unknown = JSON.parse(bytesIn(join(journal, planName))?.toString() ?? "[]");
  const steps = (isList(plan) ? plan : []).filter(isRecord);
  for (const [index, { path, hash }] of [...steps.entries()].toReversed()) {
    // A journal could have come with a pull request, so its paths are judged again.
    if (typeof path !== "string" || !isContentFile(folder, path)) continue;
    const [file, old] = [join(folder, path), join(journal, `${index}.before`)];
    if (hashIfPresent(bytesIn(file)) !== hash) continue;
    if (!existsSync(old)) rmSync(file, { force: true });
    else {
      mkdirSync(dirname(file), { recursive: true });
      renameWithRetry(old, file);
    }
    syncFolders([dirname(file)]);
  }
  deleteJournal(journal);
}

/** Takes back the half of a change that a killed process left. Call it before reading the content. */
export function rollBackInterrupted(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (!entry.isDirectory() || !entry.name.startsWith(journalPrefix)) continue;
    const journal = join(folder, entry.name);
    const age = Date.now() - (lstatSync(journal, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (age < maxChangeMs && isRunning(parseInt(entry.name.slice(journalPrefix.length)))) continue;
    try {
      rollBack(folder, journal);
    } catch (error) {
      throw new Error(
        `A change to ${folder} stopped halfway and cannot be taken back yet: ${describeFileError(error)}. ` +
          `Mend that and try again. The earlier files are safe in ${journal}.`,
      );
    }
  }
}

/** Makes all the changes or none, and none if one of the files is no longer what it was `before`. */
export function changeFiles(folder: string, wanted: FileWrite[]): void {
  const outside = wanted.find(({ path }) => !isContentFile(folder, path));
  if (outside) throw new Error(`${outside.path} is not a file of the content. Nothing was changed.`);
  // Deletions come first, since a new name may differ from the old one only in capitals.
  const changes = wanted
    .filter(({ before, after }) => hashIfPresent(before) !== hashIfPresent(after))
    .toSorted((a, b) => Number(Boolean(a.after)) - Number(Boolean(b.after)));
  if (changes.length === 0) return;
  let currentPath = folder;
  try {
    const journal = mkdtempSync(join(folder, `${journalPrefix}${process.pid}-`));
    const keep = (name: string, data: Uint8Array | string, mode?: number): void =>
      writeFileSync(join(journal, name), data, { mode, flush: true });
    keep(".gitignore", "*\n");
    for (const [index, { path, before, after }] of changes.entries()) {
      currentPath = path;
      const mode = lstatSync(join(folder, path), { throwIfNoEntry: false })?.mode;
      if (before) keep(`${index}.before`, before, mode);
      if (after) keep(`${index}.after`, after, mode);
    }
    currentPath = folder;
    keep("draft", JSON.stringify(changes.map(({ path, after }) => ({ path, hash: hashIfPresent(after) }))));
    const stale = changes.find(
      ({ path, before }) => hashIfPresent(bytesIn(join(folder, path))) !== hashIfPresent(before),
    );
    if (stale) throw new ChangedMeanwhile(stale.path);
    renameSync(join(journal, "draft"), join(journal, planName));
    syncFolders([journal, folder]);

    for (const [index, { path, after }] of changes.entries()) {
      currentPath = path;
      const file = join(folder, path);
      mkdirSync(dirname(file), { recursive: true });
      if (after) renameWithRetry(join(journal, `${index}.after`), file);
      else rmSync(file);
    }
    syncFolders(changes.map(({ path }) => dirname(join(folder, path))));
    deleteJournal(journal);
  } catch (error) {
    rollBackInterrupted(folder);
    if (error instanceof ChangedMeanwhile) throw error;
    throw new Error(
      `Nothing was changed, since ${currentPath} cannot be written: ${describeFileError(error)}.`,
    );
  }
}
