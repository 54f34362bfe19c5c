import { findCommit } from "../../build/git/run-git.ts";
import { mostMergedListed, type Proposal } from "../../model/api/proposals.ts";
import {
  contentFolder,
  type PageVersion,
  type ProposalReview,
  type WorkState,
} from "../../model/api/staff.ts";
import { HttpError } from "../../server/http/http-error.ts";
import { Records } from "../database.ts";
import type { Person } from "../people/roles.ts";
import type { ContentTools } from "../repository/content-tools.ts";
import { pageHistory } from "../repository/history.ts";
import {
  authorsBetween,
  describeCommit,
  type MainCommit,
  mainCommits,
  proposalTrailer,
} from "../repository/log.ts";
import type { Mirror } from "../repository/mirror.ts";
import { changesOfTrees, isObjectId } from "../repository/objects.ts";
import type { StaffServices } from "../services.ts";
import type { Forge, Unmerged } from "./forge.ts";
import { otherFilesAmong, type MergeOutcome, outcomeOf } from "./outcome.ts";

/** A publisher's yes to one exact difference, kept until the proposal is merged. */
export interface Approval {
  proposal: Proposal;
  shown: string;
  /** The approver's address. */
  by: string;
  at: number;
}

/** What has been said about one version of a proposal. */
export type Verdict = Pick<Proposal, "head" | "remark" | "trouble">;

export const isMainCommit = (found: Unmerged | MainCommit): found is MainCommit => "parents" in found;

/** Finds and describes proposals. Git holds them; the database holds only what is pending about one. */
export class Proposals {
  readonly mirror: Mirror;
  readonly forge: Forge;
  readonly tools: ContentTools;
  readonly approvals: Records<Approval>;
  readonly verdicts: Records<Verdict>;
  readonly #services: StaffServices;

  constructor(services: StaffServices, mirror: Mirror, forge: Forge, tools: ContentTools) {
    this.#services = services;
    this.mirror = mirror;
    this.forge = forge;
    this.tools = tools;
    this.approvals = new Records(services.database, "approval");
    this.verdicts = new Records(services.database, "verdict");
  }

  /** By its name, its branch, or the commit that published it. */
  async find(name: string, main: string): Promise<Unmerged | MainCommit | undefined> {
    if (!/^\w[^\s~^:?*[\\]*$/.test(name) || /\.\.|@\{/.test(name)) return undefined;
    const found = isObjectId(name) ? name : await this.forge.find(name, main);
    if (typeof found === "object") return found;
    // It may have been merged since the caller's fetch.
    const latest = (await this.mirror.headOf(this.mirror.mainBranch)) ?? main;
    if (!found) return this.#findPublished(name, latest);
    const commit = await findCommit(this.mirror.path, found);
    return commit && (await this.mirror.includes(latest, commit))
      ? (await mainCommits(this.mirror, ["-1", commit]))[0]
      : undefined;
  }

  async get(name: string, main: string): Promise<Unmerged | MainCommit> {
    const found = await this.find(name, main);
    if (!found) throw new HttpError(404, "There is no such proposal. Ask for the link again.");
    return found;
  }

  async describe(found: Unmerged | MainCommit, main: string): Promise<Proposal> {
    if (isMainCommit(found)) return this.#withLiveStage(await describeCommit(this.mirror, found));
    const { isWithdrawn, ...proposal } = found;
    const verdict = this.verdicts.get(found.name);
    return {
      ...proposal,
      ...(verdict?.head === found.head && verdict),
      authors: (await authorsBetween(this.mirror, main, found.head)).map(({ name }) => name),
      stage: isWithdrawn ? "withdrawn" : this.approvals.get(found.name) ? "approved" : "open",
    };
  }

  /** Those that wait, and then the latest that were published. */
  async list(): Promise<Proposal[]> {
    const main = await this.mirror.fetch();
    const merged = await mainCommits(this.mirror, [
      `-${mostMergedListed}`,
      "--min-parents=1",
      main,
      "--",
      contentFolder,
    ]);
    const described = [...(await this.forge.listOpen(main)), ...merged].map(async (found) => ({
      ...(await this.describe(found, main)),
      check: isMainCommit(found) ? undefined : await this.forge.checkStateOf(found),
    }));
    return Promise.all(described);
  }

  async workOn(branch: string | undefined): Promise<WorkState> {
    const main = await this.mirror.fetch();
    if (!branch || branch === this.mirror.mainBranch) return { main };
    const found = await this.find(branch, main);
    const proposal = found && (await this.describe(found, main));
    // A branch can be there before its pull request is, after a lost connection.
    const head =
      found && (isMainCommit(found) || found.isWithdrawn) ? undefined : await this.mirror.headOf(branch);
    const fork = head && (await this.mirror.forkOf(main, head));
    if (!head || !fork) return { main, proposal };
    const reachesOutside = otherFilesAmong(await changesOfTrees(this.mirror, fork, head)).length > 0;
    return { main, proposal, own: { head, fork, reachesOutside } };
  }

  /** What publishing would do, and what keeps this person from it. */
  async judge(found: Unmerged, main: string, person: Person): Promise<MergeOutcome> {
    const outcome = await outcomeOf(this.mirror, this.tools, main, found.head);
    if (found.isWithdrawn) return { ...outcome, obstacle: "This proposal has been withdrawn." };
    const isOwn = (await authorsBetween(this.mirror, main, found.head)).some(
      ({ email }) => email === person.email,
    );
    return isOwn && this.#services.people.needsSecondPerson && !outcome.obstacle
      ? {
          ...outcome,
          obstacle: "You have written this or added to it, so a second person has to publish it.",
        }
      : outcome;
  }

  async review(name: string, person: Person): Promise<ProposalReview> {
    const main = await this.mirror.fetch();
    const found = await this.get(name, main);
    const proposal = await this.describe(found, main);
    if (!isMainCommit(found))
      return {
        ...(await this.judge(found, main, person)),
        proposal: { ...proposal, check: await this.forge.checkStateOf(found) },
      };
    const before = found.parents[0] ?? (await this.mirror.git(["mktree"]));
    const otherFiles = found.parents[0]
      ? otherFilesAmong(await changesOfTrees(this.mirror, before, found.id))
      : [];
    return { proposal, before, after: found.id, otherFiles };
  }

  /** How far it has come. This is asked every second or two, so it calls on the Git host only where it must. */
  async progressOf(name: string): Promise<Proposal> {
    const waiting = this.approvals.get(name);
    if (waiting) return { ...waiting.proposal, stage: "approved" };
    const main = (await this.mirror.headOf(this.mirror.mainBranch)) ?? (await this.mirror.fetch());
    return this.describe(await this.get(name, main), main);
  }

  async historyOf(sources: string[]): Promise<PageVersion[]> {
    const versions = await pageHistory(this.mirror, await this.mirror.fetch(), sources);
    const described: PageVersion[] = [];
    // Whatever is older than a live version is live too.
    for (const version of versions)
      described.push(
        described.at(-1)?.stage === "live"
          ? { ...version, stage: "live" }
          : await this.#withLiveStage(version),
      );
    return described;
  }

  async #findPublished(name: string, main: string): Promise<MainCommit | undefined> {
    const trailer = proposalTrailer(name);
    const commits = await mainCommits(this.mirror, ["--fixed-strings", `--grep=${trailer}`, main]);
    return commits.find(({ body }) => body.split("\n").includes(trailer));
  }

  async #withLiveStage<Merged extends Omit<Proposal, "stage">>(merged: Merged): Promise<Merged & Proposal> {
    const { publisher, services } = this.#services.server;
    const live = services()?.site.manifest.commit;
    // The site may have been built from a commit that came after the last fetch.
    if (live && !(await findCommit(this.mirror.path, live))) await this.mirror.fetch();
    if (live && (await this.mirror.includes(live, merged.head))) return { ...merged, stage: "live" };
    return { ...merged, stage: "building", trouble: publisher?.failure?.text };
  }
}
