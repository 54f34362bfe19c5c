import {
  checkStateIn,
  ownBranchOf,
  pullBody,
  type PullRequest,
  pullsOfBranchPath,
  pullsPath,
  runsPath,
  type WorkflowRuns,
} from "../../model/api/github.ts";
import type { CheckState } from "../../model/api/proposals.ts";
import { minuteMs } from "../../model/time/calendar.ts";
import { HttpError } from "../../server/http/http-error.ts";
import { BranchMoved, type Mirror } from "../repository/mirror.ts";
import { writeCommit } from "../repository/objects.ts";
import type { Forge, MergeOrder, Unmerged } from "./forge.ts";
import { type GitHubApi, GitHubRefusal } from "./github-api.ts";

/** How long GitHub may take to start a workflow. Until then, a commit with no run has not passed. */
const startUpMs = 2 * minuteMs;

const hasSaid = (error: unknown, pattern: RegExp): boolean =>
  error instanceof GitHubRefusal && pattern.test(error.answer);

/** On GitHub, a proposal is a pull request and is merged through it, so that its checks and rules hold. */
export class PullRequests implements Forge {
  readonly #mirror: Mirror;
  readonly #api: GitHubApi;
  readonly #reviewLink: (name: string) => string;

  constructor(mirror: Mirror, api: GitHubApi, reviewLink: (name: string) => string) {
    this.#mirror = mirror;
    this.#api = api;
    this.#reviewLink = reviewLink;
  }

  async listOpen(): Promise<Unmerged[]> {
    const open: Unmerged[] = [];
    for (const pull of await this.#api.call<PullRequest[]>("GET", pullsPath(this.#mirror.mainBranch, "open")))
      open.push(await this.#describe(pull));
    return open;
  }

  async find(name: string): Promise<Unmerged | string | undefined> {
    const pull = await this.#findPull(name);
    if (pull?.base.ref !== this.#mirror.mainBranch) return undefined;
    if (!pull.merged_at) return this.#describe(pull);
    // It may have been merged since the last fetch.
    await this.#mirror.fetch();
    return pull.merge_commit_sha ?? undefined;
  }

  async open(branch: string, title: string, report: string): Promise<void> {
    const earlier = await this.#findPull(branch);
    const body = pullBody(this.#reviewLink(branch), report, earlier);
    if (!earlier)
      await this.#api.call("POST", "/pulls", { title, head: branch, base: this.#mirror.mainBranch, body });
    else if (body) await this.#api.call("PATCH", `/pulls/${earlier.number}`, { body });
  }

  async checkStateOf({ head }: Unmerged): Promise<CheckState> {
    const runs = await this.#api.call<WorkflowRuns>("GET", runsPath(head)).catch((error: unknown) => {
      if (!hasSaid(error, /^40[34] (?!.*rate limit)/i)) throw error;
    });
    const state = checkStateIn(runs || undefined);
    return state === "none" && (await this.#awaitsWorkflow(head)) ? "running" : state;
  }

  async merge(proposal: Unmerged, order: MergeOrder): Promise<boolean> {
    const { name, title, head } = proposal;
    const pull = await this.#findPull(name);
    const isBehind = pull?.mergeable_state === "behind" && !(await this.#mirror.includes(head, order.main));
    if (order.outcome.overlaps || isBehind) return this.#bringUpToDate(proposal, order);
    const check = await this.checkStateOf(proposal);
    if (check === "failed")
      throw new HttpError(409, "A check on GitHub has failed. Open the proposal there to see why.");
    if (check === "running") return false;
    const mergeBy = (method: string): Promise<unknown> =>
      this.#api.call("PUT", `/pulls/${name}/merge`, {
        sha: head,
        merge_method: method,
        commit_title: title,
        commit_message: order.trailers,
      });
    try {
      await mergeBy("merge").catch((error: unknown) =>
        hasSaid(error, /^405 .*merge commits/is) ? mergeBy("squash") : Promise.reject(error),
      );
      return true;
    } catch (error) {
      if (hasSaid(error, /^409|Base branch was modified/)) throw new BranchMoved();
      if (hasSaid(error, /status check.*(expected|in progress|pending|queued)/is)) return false;
      throw error;
    }
  }

  async comment({ name }: Unmerged, body: string): Promise<void> {
    await this.#api.call("POST", `/issues/${name}/comments`, { body });
  }

  async withdraw({ name }: Unmerged): Promise<void> {
    await this.#api.call("PATCH", `/pulls/${name}`, { state: "closed" });
  }

  /** Gives the branch the merged result, so that GitHub checks and merges exactly that. */
  async #bringUpToDate({ branch, head }: Unmerged, { main, outcome }: MergeOrder): Promise<false> {
    if (!branch)
      throw new HttpError(
        409,
        "The site has changed since, and this proposal is in someone's own copy. Ask them to bring it up to date on GitHub.",
      );
    const commit = {
      tree: outcome.after,
      parents: [head, main],
      message: "Take in what has been published since",
    };
    await this.#mirror.push({ branch, from: head, to: await writeCommit(this.#mirror, commit) });
    return false;
  }

  async #awaitsWorkflow(head: string): Promise<boolean> {
    const madeAt = Number(await this.#mirror.git(["log", "-1", "--format=%ct", head])) * 1000;
    const workflows = this.#mirror.git(["grep", "--quiet", "pull_request", head, "--", ".github/workflows"]);
    return (
      (await workflows.then(
        () => true,
        () => false,
      )) && Date.now() - madeAt < startUpMs
    );
  }

  async #findPull(name: string): Promise<PullRequest | undefined> {
    if (/^\d+$/.test(name))
      return this.#api
        .call<PullRequest>("GET", `/pulls/${name}`)
        .catch((error: unknown) => (hasSaid(error, /^404/) ? undefined : Promise.reject(error)));
    // The repository may have moved to another owner, whose name the question must hold.
    const { full_name: repository } = await this.#api.call<{ full_name: string }>("GET", "");
    return (await this.#api.call<PullRequest[]>("GET", pullsOfBranchPath(repository, name)))[0];
  }

  async #describe(pull: PullRequest): Promise<Unmerged> {
    const { number, title, state } = pull;
    const branch = ownBranchOf(pull);
    // GitHub's answer can lag behind a push.
    const head = (branch && state === "open" && (await this.#mirror.headOf(branch))) || pull.head.sha;
    await this.#mirror.fetchRef(`refs/pull/${number}/head`, head);
    const request = { number, url: `${this.#api.webAddress}/pull/${number}` };
    return { name: String(number), title, head, branch, request, isWithdrawn: state !== "open" };
  }
}
