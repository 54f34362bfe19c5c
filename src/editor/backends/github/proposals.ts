// A proposal is a pull request.
import type { Api } from "./api.ts";
import { Refusal } from "./refusals.ts";

export interface Proposal {
  number: number;
  title: string;
  state: string;
  body: string | null;
  merged_at: string | null;
  merge_commit_sha?: string | null;
  user: { login: string } | null;
  head: { ref: string; sha: string; repo: { id: number } | null };
  base: { ref: string; sha: string; repo: { id: number } };
}

export type CheckState = "passed" | "failed" | "running" | "none" | "unknown";

const mostListed = 30;

export const listProposals = (api: Api, base: string, state: "open" | "closed"): Promise<Proposal[]> =>
  api.call(
    "GET",
    `/pulls?${new URLSearchParams({ base, state, sort: "updated", direction: "desc", per_page: String(mostListed) })}`,
  );

/** Finds a proposal by its number, or by its branch, which is known before there is a number. */
export async function findProposal(api: Api, name: string): Promise<Proposal | undefined> {
  if (/^\d+$/.test(name))
    return api
      .call<Proposal>("GET", `/pulls/${name}`)
      .catch((error: unknown) =>
        error instanceof Refusal && error.status === 404 ? undefined : Promise.reject(error),
      );
  const head = `${api.repository.split("/")[0]}:${name}`;
  return (await api.call<Proposal[]>("GET", `/pulls?${new URLSearchParams({ head, state: "all" })}`))[0];
}

/** A fine-grained token cannot ask for checks, only for the workflows' runs. */
export async function checkStateOf(api: Api, { head }: Proposal): Promise<CheckState> {
  type Runs = { workflow_runs: { workflow_id: number; status: string | null; conclusion: string | null }[] };
  const answer = await api.call<Runs>("GET", `/actions/runs?head_sha=${head.sha}`).catch(() => undefined);
  if (!answer) return "unknown";
  // The newest comes first, and stands for its workflow.
  const runs = [...new Map(answer.workflow_runs.toReversed().map((run) => [run.workflow_id, run])).values()];
  if (runs.length === 0) return "none";
  if (runs.some(({ status }) => status !== "completed")) return "running";
  return runs.every(({ conclusion }) => ["success", "skipped", "neutral"].includes(conclusion ?? ""))
    ? "passed"
    : "failed";
}

export const proposalUrl = ({ repository }: Api, { number }: Proposal): string =>
  `https://github.com/${repository}/pull/${number}`;

export const reviewLink = (name: string | number): string =>
  `${location.origin}${location.pathname}#review=${name}`;
