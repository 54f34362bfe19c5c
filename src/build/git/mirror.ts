// A bare repository on this machine that holds what was fetched. It can be deleted at any time.
import { existsSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { runGit } from "./run-git.ts";

/** What a Git that was killed leaves behind: locks that would stop every later one, and parts of downloads. */
const isLeftover = (path: string): boolean => /\.lock$|(^|[/\\])tmp_\w+$/.test(path);

/** Makes the repository, or mends it after a kill. Nothing else may be using it. */
export async function prepareMirror(mirror: string): Promise<void> {
  await mkdir(mirror, { recursive: true, mode: 0o700 });
  for (const path of (await readdir(mirror, { recursive: true })).filter(isLeftover))
    await rm(join(mirror, path), { recursive: true, force: true });
  // Git makes this folder last.
  if (!existsSync(join(mirror, "objects", "info")))
    await runGit(mirror, ["init", "--quiet", "--bare", "--template="]);
}

/** Writes the files of a commit or a tree into a new folder, as a clone would have them. */
export async function checkOut(repository: string, tree: string, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  // No commit can hold a file of this name, and it goes with the folder.
  const env = { GIT_WORK_TREE: folder, GIT_INDEX_FILE: join(folder, ".git") };
  await runGit(repository, ["read-tree", "--reset", "-u", tree], { env });
  await rm(env.GIT_INDEX_FILE);
}
