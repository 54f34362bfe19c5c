import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { prepareMirror } from "../../build/git/mirror.ts";
import { handOver, ownRepositoryIn } from "../../build/git/own-repository.ts";
import type { Remote } from "../../build/git/remote.ts";
import { findCommit, GitFailure, runGit } from "../../build/git/run-git.ts";
import { LiveFolder } from "../../build/publish/live-folder.ts";
import { holdLock } from "../../build/publish/lock.ts";
import type { Workshop } from "./build-commit.ts";
import { damagedMirror, NotPublished } from "../../build/publish/failures.ts";
import { presentTools, readRecord, readStamp } from "./stamp.ts";

export interface Publishing {
  remote: Remote;
  branch?: string;
  out: string;
  data: string;
}

export const shortId = (commit: string): string => commit.slice(0, 7);

/** Publishing from a remote must not drop what staff have published from the server's own repository. */
async function keepOwnHistory({ remote, branch, data }: Publishing): Promise<void> {
  const own = ownRepositoryIn(data);
  if (!existsSync(own) || resolve(remote.url) === own || (await handOver(own, remote, branch))) return;
  throw new NotPublished(
    "The repository holds another history than the site that this server has kept.\n" +
      `Name an empty repository, with no README. Or, to publish this one and drop the server's own, move ${own} away.`,
  );
}

async function fetchBranch({ remote, branch: name }: Publishing, mirror: string): Promise<string> {
  const { branch, commit } = await remote.findBranch(mirror, name);
  if (!commit)
    throw new NotPublished(`The repository has no branch called ${branch}.\nPush the site to that branch.`);
  const fetched = "refs/heads/fetched";
  if (commit !== (await findCommit(mirror, fetched)))
    await remote.run(mirror, ["fetch", "--quiet", "--no-tags"], [`+refs/heads/${branch}:${fetched}`]);
  return runGit(mirror, ["rev-parse", fetched]);
}

/** Makes a commit the live one, unless it is and its build is fresh. */
async function makeLive(commit: string, workshop: Workshop): Promise<void> {
  const { folder, mirror, live } = workshop;
  const stamp = readStamp(live.path);
  if (stamp.commit !== commit || !stamp.isFresh) {
    // The check does not depend on the day, so a commit that it has refused is not checked on every look.
    const [refusalFile, key] = [join(folder, "refused.json"), commit + presentTools()];
    const mistakes =
      readRecord(refusalFile)[key] ??
      (await (await import("./build-commit.ts")).buildAndSwap(commit, workshop));
    if (mistakes) {
      writeFileSync(refusalFile, JSON.stringify({ [key]: mistakes }));
      const change = await runGit(mirror, ["log", "-1", "--format=“%s” by %an", commit]);
      throw new NotPublished(
        `The newest content has a mistake.\nCorrect it, or undo the change that brought it. ` +
          `The last change is ${change.replace(/\p{Cc}/gu, " ")} (${shortId(commit)}).\n\n${String(mistakes)}`,
      );
    }
    console.log(`Published ${shortId(commit)}.`);
  }
  // The branch keeps the live commit for the daily build, whatever is pushed over it.
  if (commit !== (await findCommit(mirror, "live")))
    await runGit(mirror, ["update-ref", "refs/heads/live", commit]);
}

/** Brings a folder up to date with a branch. It runs once in a process, which holds the locks until it ends. */
export async function publishBranch(publishing: Publishing): Promise<void> {
  const folder = resolve(publishing.data, "publishing");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  holdLock(join(folder, "lock"));
  const workshop = { folder, mirror: join(folder, "mirror.git"), live: new LiveFolder(publishing.out) };
  try {
    await prepareMirror(workshop.mirror);
    await keepOwnHistory(publishing);
    await makeLive(await fetchBranch(publishing, workshop.mirror), workshop);
  } catch (error) {
    // What has dates must come and go on its day, also while nothing newer can be published.
    const { commit } = readStamp(workshop.live.path);
    if (commit) await makeLive(commit, workshop).catch(() => undefined);
    if (error instanceof GitFailure && damagedMirror.test(error.message.replace(/^remote:.*/gm, "")))
      rmSync(workshop.mirror, { recursive: true, force: true });
    throw error;
  }
}
