import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Files, writeFiles } from "./content.ts";
import { gitIn } from "./git.ts";

export const inContent = (files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, data]) => [`content/${path}`, data]));

/** A repository with a developer's clone of it. */
export function repositoryIn(root: string, name = "site.git") {
  const [path, clone] = [join(root, name), join(root, `${name}-clone`)];
  mkdirSync(clone, { recursive: true });
  gitIn(root)("init", "--bare", "--initial-branch", "main", path);
  const developer = gitIn(clone);
  developer("init", "--initial-branch", "main");
  developer("remote", "add", "origin", path);

  /** Commits on top of what the clone has, forces that onto a branch, and gives its id. `null` deletes a file. */
  function push(
    files: Record<string, string | Uint8Array | null>,
    branch = "main",
    message = "Edit",
  ): string {
    for (const [file, data] of Object.entries(files)) {
      if (data === null) rmSync(join(clone, file), { recursive: true });
      else writeFiles(clone, { [file]: data });
    }
    developer("add", "--all");
    developer("commit", "--allow-empty", "-m", message);
    developer("push", "--force", "origin", `HEAD:refs/heads/${branch}`);
    return developer("rev-parse", "HEAD");
  }
  return { path, clone, developer, git: gitIn(path), push };
}
