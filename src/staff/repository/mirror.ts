import { join, resolve } from "node:path";
import { prepareMirror } from "../../build/git/mirror.ts";
import type { Remote } from "../../build/git/remote.ts";
import { findCommit, GitFailure, type GitOptions, runGit } from "../../build/git/run-git.ts";
import { explainPublishingFailure, hostIsAway } from "../../build/publish/failures.ts";
import { HttpError } from "../../server/http/http-error.ts";
import { staffFolderIn } from "../database.ts";
import { inTurn } from "../in-turn.ts";

/** Sets a branch of the remote to a commit, or with none deletes it, but only from the commit that it is known to have. */
export type BranchUpdate = { branch: string; from?: string; to?: string };

/** A push that found a branch elsewhere than it was expected. */
export class BranchMoved extends HttpError {
  constructor() {
    super(409, "Someone has just changed this too. Try again to take their change in.");
  }
}

/** The staff listener's copy of all branches. It can be deleted whenever the server is not running. */
export class Mirror {
  readonly path: string;
  readonly remote: Remote;
  /** The branch that is published. It is known after the first fetch. */
  mainBranch = "";
  readonly #namedBranch: string | undefined;
  readonly #inTurn = inTurn();
  #nextFetch: Promise<string> | undefined;

  private constructor(path: string, remote: Remote, branch?: string) {
    this.path = path;
    this.remote = remote;
    this.#namedBranch = branch;
  }

  static async open(data: string, remote: Remote, branch?: string): Promise<Mirror> {
    const path = resolve(join(staffFolderIn(data), "mirror.git"));
    await prepareMirror(path);
    return new Mirror(path, remote, branch);
  }

  git(args: string[], options?: GitOptions): Promise<string> {
    return runGit(this.path, args, options);
  }

  headOf(branch: string): Promise<string | undefined> {
    return findCommit(this.path, `refs/heads/${branch}`);
  }

  /** The newest commit that both have. */
  forkOf(one: string, other: string): Promise<string | undefined> {
    return this.git(["merge-base", one, other]).catch(() => undefined);
  }

  async includes(commit: string, earlier: string): Promise<boolean> {
    return (await this.forkOf(commit, earlier)) === earlier;
  }

  /** Brings every branch up to date, and gives the main one's commit. Calls that come at once share a fetch. */
  fetch(): Promise<string> {
    return (this.#nextFetch ??= this.#withRemote(async () => {
      this.#nextFetch = undefined;
      await this.remote.run(
        this.path,
        ["fetch", "--quiet", "--no-tags", "--prune"],
        ["+refs/heads/*:refs/heads/*"],
      );
      if (!this.mainBranch || !(await this.headOf(this.mainBranch)))
        this.mainBranch = (await this.remote.findBranch(this.path, this.#namedBranch)).branch;
      const main = await this.headOf(this.mainBranch);
      if (!main) throw new HttpError(502, `The repository has no branch called ${this.mainBranch}.`);
      return main;
    }));
  }

  /** Fetches a commit that is on no branch, such as that of a pull request from someone's own copy. */
  async fetchRef(ref: string, commit: string): Promise<void> {
    if (await findCommit(this.path, commit)) return;
    await this.#withRemote(() =>
      this.remote.run(this.path, ["fetch", "--quiet", "--no-tags"], [`+${ref}:${ref}`]),
    );
  }

  /** Makes all of the updates or none. */
  push(...updates: BranchUpdate[]): Promise<void> {
    const leases = updates.map(({ branch, from = "" }) => `--force-with-lease=refs/heads/${branch}:${from}`);
    const refs = updates.map(({ branch, to = "" }) => `${to}:refs/heads/${branch}`);
    return this.#withRemote(async () => {
      await this.remote.run(this.path, ["push", "--quiet", "--atomic", ...leases], refs);
      for (const { branch, to } of updates)
        await this.git(
          to ? ["update-ref", `refs/heads/${branch}`, to] : ["update-ref", "-d", `refs/heads/${branch}`],
        );
    });
  }

  #withRemote<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.#inTurn(job).catch((error: unknown) => {
      if (!(error instanceof GitFailure)) throw error;
      if (/stale info|cannot lock ref|fetch first/.test(error.message)) throw new BranchMoved();
      const explanation = explainPublishingFailure(error);
      throw new HttpError(explanation.startsWith(hostIsAway) ? 503 : 502, explanation);
    });
  }
}
