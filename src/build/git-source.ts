import { spawnSync } from "node:child_process";
import { type FileEntry, type FileSource, isHiddenFolder } from "../core/read/file-source.ts";

/** What Git prints, or nothing if it fails. */
function git(folder: string, args: string[], input?: string): Buffer | undefined {
  const { error, status, stdout } = spawnSync("git", args, { cwd: folder, input, maxBuffer: Infinity });
  if (error)
    throw new Error(`Git is needed to read the earlier content, and could not be run: ${error.message}`);
  return status === 0 ? stdout : undefined;
}

const gitLine = (folder: string, ...args: string[]): string | undefined =>
  git(folder, args)?.toString().trim();

/** The commit that a branch, tag or hash names in the repository around a folder. */
export function commitOf(folder: string, name: string): string | undefined {
  if (!gitLine(folder, "rev-parse", "--git-dir"))
    throw new Error(`${folder} is not in a Git repository, so there is nothing to compare it with.`);
  return gitLine(folder, "rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`);
}

/** Where the present branch left main, or else its last commit. A repository with no commit has neither. */
export function defaultBase(folder: string): string | undefined {
  const mains = ["main", "origin/main"].flatMap((name) => commitOf(folder, name) ?? []);
  return gitLine(folder, "merge-base", "HEAD", ...mains) ?? commitOf(folder, "HEAD");
}

const treeEntry = /(?<mode>\d+) blob (?<id>\w+) +(?<size>\d+)\t(?<path>.+)/s;
const linkMode = "120000";

/** A folder as it was in a commit. It is empty if the commit has no such folder. */
export function gitSource(folder: string, commit: string): FileSource {
  const listing = git(folder, ["ls-tree", "-r", "--long", "-z", commit, "--", "."]);
  const blobs = String(listing ?? "")
    .split("\0")
    .map((line) => treeEntry.exec(line)?.groups)
    .filter((blob) => blob !== undefined);
  // One call for all files. Each comes as a heading line, its bytes and a line end.
  const batch = git(folder, ["cat-file", "--batch"], blobs.map(({ id }) => `${id}\n`).join(""));
  if (!listing || !batch) throw new Error(`Git could not read ${folder} as it was in ${commit}.`);

  const entries: FileEntry[] = [];
  const contents = new Map<string, Buffer>();
  let at = 0;
  for (const { mode, size, path = "" } of blobs) {
    const start = batch.indexOf("\n", at) + 1;
    at = start + Number(size) + 1;
    contents.set(path, batch.subarray(start, at - 1));
    const isInHiddenFolder = path.split("/").slice(0, -1).some(isHiddenFolder);
    if (!isInHiddenFolder) entries.push({ path, bytes: Number(size), isLink: mode === linkMode });
  }
  return { label: folder, list: () => entries, read: (path) => contents.get(path) ?? Buffer.alloc(0) };
}
