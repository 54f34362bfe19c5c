// What the editor and the server both read from GitHub's API, and write to it.
import type { CheckState } from "./proposals.ts";

export interface PullRequest {
  number: number;
  title: string;
  state: string;
  body: string | null;
  merged_at: string | null;
  merge_commit_sha?: string | null;
  mergeable_state?: string;
  user: { login: string } | null;
  head: { ref: string; sha: string; repo: { id: number } | null };
  base: { ref: string; sha: string; repo: { id: number } };
}

export interface WorkflowRuns {
  workflow_runs: { workflow_id: number; status: string | null; conclusion: string | null }[];
}

/** The branch of a pull request, unless that is in someone's own copy of the repository. */
export const ownBranchOf = ({ head, base }: PullRequest): string | undefined =>
  head.repo?.id === base.repo.id && head.ref !== base.ref ? head.ref : undefined;

/** A fine-grained token cannot ask for checks, only for the workflows' runs. */
export const runsPath = (commit: string): string => `/actions/runs?head_sha=${commit}`;

export function checkStateIn(answer: WorkflowRuns | undefined): CheckState {
  if (!answer) return "unknown";
  // The newest comes first, and stands for its workflow.
  const runs = [...new Map(answer.workflow_runs.toReversed().map((run) => [run.workflow_id, run])).values()];
  if (runs.length === 0) return "none";
  if (runs.some(({ status }) => status !== "completed")) return "running";
  return runs.every(({ conclusion }) => ["success", "skipped", "neutral"].includes(conclusion ?? ""))
    ? "passed"
    : "failed";
}

export const pullsPath = (base: string, state: "open" | "closed"): string =>
  `/pulls?${new URLSearchParams({ base, state, sort: "updated", direction: "desc", per_page: "100" })}`;

export const pullsOfBranchPath = (repository: string, branch: string): string =>
  `/pulls?${new URLSearchParams({ head: `${repository.split("/")[0]}:${branch}`, state: "all" })}`;

const bodyStart = "[See the pages before and after]";

/** GitHub's limit for a description, less some room. */
const longestBody = 60_000;

/** The description to give a pull request. One that a person has written stays, so then there is none. */
export const pullBody = (link: string, report: string, earlier?: PullRequest): string | undefined =>
  !earlier || earlier.body?.startsWith(bodyStart)
    ? `${bodyStart}(${link})\n\n${report}`.slice(0, longestBody)
    : undefined;
