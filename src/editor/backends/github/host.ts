import { dequal } from "dequal";
import { otherFilesBetween } from "../../../core/changes/other-files.ts";
import { changesBetween } from "../../../core/edit/files.ts";
import { isNewerSchema, isSchemaFile } from "../../../core/schema/newer-schemas.ts";
import type { EditedRepository } from "../../../model/api/editor.ts";
import {
  checkStateIn,
  ownBranchOf,
  pullBody,
  type PullRequest,
  pullsOfBranchPath,
  pullsPath,
  runsPath,
  type WorkflowRuns,
} from "../../../model/api/github.ts";
import { mostMergedListed, type Proposal, type Stage } from "../../../model/api/proposals.ts";
import type { Proposed } from "../../../model/api/staff.ts";
import { recall, remember } from "../../state/unsent.ts";
import type { Compared, Draft, RepositoryHost, Work } from "../host.ts";
import { reviewLink } from "../repository.ts";
import { Api } from "./api.ts";
import { type Commit, Git, largestBlobBytes } from "./git.ts";
import { fetchLiveCommit } from "./live-commit.ts";
import { Refusal } from "./refusals.ts";

/** A repository on GitHub, reached with a person's own token. A proposal is a pull request. */
export class GitHubHost implements RepositoryHost {
  key: string;
  hasNewerSchemas = false;
  readonly largestFileBytes = largestBlobBytes;
  readonly api: Api;
  readonly #git: Git;
  readonly #setup: EditedRepository;
  #mainBranch = "";

  constructor(setup: EditedRepository) {
    this.#setup = setup;
    this.key = `${setup.repository}/${setup.folder}`;
    this.api = new Api(setup.repository);
    this.#git = new Git(this.api, setup.folder);
  }

  async signIn(token: string): Promise<void> {
    const { id, default_branch: usual } = await this.api.signIn(token);
    this.#mainBranch = this.#setup.branch ?? usual;
    // A repository keeps its id when it is renamed, and through that the key under which its work is stored.
    const idKey = `repository ${id}/${this.#setup.folder}`;
    this.key = (await recall<string>(idKey)) ?? this.key;
    await remember(idKey, this.key);
  }

  whileReading(onProgress: (done: number, total: number) => void): void {
    this.#git.whileReading(onProgress);
  }

  async readWork(branch: string | undefined): Promise<Work> {
    const { repository, folder } = this.#setup;
    const mainId = await this.#git.headOf(this.#mainBranch);
    if (!mainId) throw new Error(`${repository} has no branch called ${this.#mainBranch}.`);
    const main = await this.#git.commit(mainId);
    if (!main.files.has("site.json")) throw new Error(`${repository} has no site in the folder ${folder}.`);
    this.hasNewerSchemas = await this.#isAheadOfEditor(main);
    if (!branch || branch === this.#mainBranch) return { main, isOver: Boolean(branch) };
    const pull = await this.#findPull(branch);
    const proposal = pull && this.#describe(pull);
    const headId = pull?.state !== "closed" && (await this.#git.headOf(branch));
    if (!headId) return { main, proposal, isOver: pull?.state === "closed" };
    const [head, fork] = [await this.#git.commit(headId), await this.#forkOf(mainId, headId)];
    return { main, proposal, own: { head, fork, reachesOutside: !dequal(fork.others, head.others) } };
  }

  async send({ branch, work: { main, own, proposal }, files, sentence, report }: Draft): Promise<Proposed> {
    const tree = await this.#git.treeWith(await this.#git.commit(main.id), changesBetween(main.files, files));
    const parents = [...(own ? [own.head.id] : []), ...(own?.fork.id === main.id ? [] : [main.id])];
    if (tree !== (own && (await this.#git.commit(own.head.id)).tree))
      await this.#git.push(branch, own?.head.id, { message: sentence, tree, parents });
    const earlier = own && proposal && (await this.#findPull(proposal.name));
    const body = pullBody(reviewLink(branch), report, earlier);
    const pull = await (earlier
      ? this.api.call<PullRequest>("PATCH", `/pulls/${earlier.number}`, { body })
      : this.api.call<PullRequest>("POST", "/pulls", {
          title: sentence,
          head: branch,
          base: this.#mainBranch,
          body,
        }));
    return { proposal: this.#describe(pull) };
  }

  async list(): Promise<Proposal[]> {
    const listOf = (state: "open" | "closed"): Promise<PullRequest[]> =>
      this.api.call("GET", pullsPath(this.#mainBranch, state));
    const [open, closed] = await Promise.all([listOf("open"), listOf("closed")]);
    const merged = closed.filter((pull) => pull.merged_at).slice(0, mostMergedListed);
    const live = merged.length > 0 ? await fetchLiveCommit(this.#setup.liveCommitAddress) : undefined;
    const runsOf = ({ head }: PullRequest): Promise<WorkflowRuns | undefined> =>
      this.api.call<WorkflowRuns>("GET", runsPath(head.sha)).catch(() => undefined);
    return Promise.all([
      ...open.map(async (pull) => ({ ...this.#describe(pull), check: checkStateIn(await runsOf(pull)) })),
      ...merged.map(async (pull) => ({
        ...this.#describe(pull),
        stage: await this.#stageOfMerged(pull, live),
      })),
    ]);
  }

  async review(name: string): Promise<Compared> {
    const pull = await this.#findPull(name);
    if (!pull) throw new Error("There is no such proposal. Ask for the link again.");
    const [before, after] = [
      await this.#forkOf(pull.base.sha, pull.head.sha),
      await this.#git.commit(pull.head.sha),
    ];
    const otherFiles = otherFilesBetween(before.others, after.others);
    return { proposal: this.#describe(pull), before: before.files, after: after.files, otherFiles };
  }

  async withdraw({ name }: Proposal): Promise<void> {
    await this.api.call("PATCH", `/pulls/${name}`, { state: "closed" });
  }

  /** By its number, or by its branch, which is known before there is a number. */
  async #findPull(name: string): Promise<PullRequest | undefined> {
    if (!/^\d+$/.test(name))
      return (await this.api.call<PullRequest[]>("GET", pullsOfBranchPath(this.api.repository, name)))[0];
    return this.api
      .call<PullRequest>("GET", `/pulls/${name}`)
      .catch((error: unknown) =>
        error instanceof Refusal && error.status === 404 ? undefined : Promise.reject(error),
      );
  }

  #describe(pull: PullRequest): Proposal {
    const { number, title, user, state, head, merged_at: mergedAt } = pull;
    return {
      name: String(number),
      title,
      authors: user ? [user.login] : [],
      stage: state === "open" ? "open" : mergedAt ? "merged" : "withdrawn",
      head: head.sha,
      branch: ownBranchOf(pull),
      request: { number, url: `https://github.com/${this.api.repository}/pull/${number}` },
      mergedAt: mergedAt ?? undefined,
    };
  }

  /** It is live once the commit of the public site descends from its merge. */
  async #stageOfMerged({ merge_commit_sha: merge }: PullRequest, live: string | undefined): Promise<Stage> {
    const shared = live && merge && (await this.#git.mergeBaseOf(live, merge).catch(() => undefined));
    if (!shared) return "merged";
    return shared === merge ? "live" : "building";
  }

  async #forkOf(base: string, head: string): Promise<Commit> {
    return this.#git.commit(await this.#git.mergeBaseOf(base, head));
  }

  async #isAheadOfEditor({ entries }: Commit): Promise<boolean> {
    const { folder, schemas } = this.#setup;
    const above = folder.replace(/[^/]+$/, "");
    for (const { path, sha } of entries.values()) {
      const name = path.startsWith(above) ? path.slice(above.length) : "";
      if (
        isSchemaFile(name) &&
        schemas[name]?.id !== sha &&
        isNewerSchema(name, await this.#git.blob(sha), schemas)
      )
        return true;
    }
    return false;
  }
}
