import { execFileSync } from "node:child_process";
import type { OtherFile } from "../../core/changes/other-files.ts";
import { isContentPath } from "../../core/read/file-source.ts";

const changeByStatus: Record<string, OtherFile["change"]> = { A: "added", D: "removed" };

/** The files outside a content folder that differ from a commit, including those that Git does not track yet. */
export function otherFilesSince(content: string, commit: string): OtherFile[] {
  const git = (...args: string[]): string =>
    execFileSync("git", args, { cwd: content, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" });
  const prefix = git("rev-parse", "--show-prefix").replace(/\n$/, "");
  const statuses = git("diff", "--name-status", "--no-renames", "--no-relative", "-z", commit, "--", ":/");
  // Each path follows its status.
  const tracked = statuses
    .split("\0")
    .flatMap((path, index, all): OtherFile[] =>
      index % 2 === 1 ? [{ path, change: changeByStatus[all[index - 1] ?? ""] ?? "changed" }] : [],
    );
  const untracked = git("ls-files", "--others", "--exclude-standard", "--full-name", "-z", "--", ":/")
    .split("\0")
    .filter(Boolean)
    .map((path): OtherFile => ({ path, change: "added" }));
  return [...tracked, ...untracked].filter(
    ({ path }) => !path.startsWith(prefix) || !isContentPath(path.slice(prefix.length)),
  );
}
