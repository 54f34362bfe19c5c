import { fetchLiveCommit, type LiveState } from "../live-commit.ts";
import type { Git } from "./git.ts";
import type { Proposal } from "./proposals.ts";

/** A merged proposal is live once the commit of the public site descends from its merge. */
export async function liveStatesOf(
  merged: Proposal[],
  git: Git,
  liveCommitAddress: string | undefined,
): Promise<[Proposal, LiveState][]> {
  const live = merged.length > 0 ? await fetchLiveCommit(liveCommitAddress) : undefined;
  async function stateOf({ merge_commit_sha: merge }: Proposal): Promise<LiveState> {
    const shared = live && merge && (await git.mergeBaseOf(live, merge).catch(() => undefined));
    if (!shared) return "unknown";
    return shared === merge ? "live" : "waiting";
  }
  return Promise.all(merged.map(async (each): Promise<[Proposal, LiveState]> => [each, await stateOf(each)]));
}
