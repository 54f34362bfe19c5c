// What publishing a proposal would make of the main branch.
import { createHash } from "node:crypto";
import { changesBetween, type Files } from "../../core/edit/files.ts";
import { mergeFiles } from "../../core/merge/merge.ts";
import type { NewProposal, ProposalReview } from "../../model/api/staff.ts";
import { HttpError } from "../../server/http/http-error.ts";
import type { ContentTools } from "../repository/content-tools.ts";
import type { Mirror } from "../repository/mirror.ts";
import {
  changesOfTrees,
  listContent,
  readContentFiles,
  type TreeChange,
  treeWithChanges,
  writeBlob,
} from "../repository/objects.ts";

export interface MergeOutcome extends Omit<ProposalReview, "proposal"> {
  /** Whether main has changed one of the same files. Git's own merge, which goes by lines, could then mix up figures. */
  overlaps?: boolean;
}

export const otherFilesAmong = (changes: TreeChange[]): ProposalReview["otherFiles"] =>
  changes
    .filter(({ contentPath }) => !contentPath)
    .map(({ path, was, now }) => ({ path, change: !was ? "added" : now ? "changed" : "removed" }));

export const reachesOutside =
  "This changes more than the content, or holds a link to another file. So it cannot be published here, and a developer has to merge it.";

const needsAnswers =
  "Someone else has changed the same thing since. Continue this proposal in the editor, choose what to keep, and propose it again.";

const mostMistakesShown = 5;

export const describeMistakes = (mistakes: string[]): string =>
  [
    "With this change the site has a mistake, so it cannot be published. Continue it in the editor to see where.",
    ...mistakes.slice(0, mostMistakesShown),
  ].join("\n");

/** Merges as the editor does. Where that would ask, there is no result. */
async function mergeContent(
  mirror: Mirror,
  tools: ContentTools,
  [fork, head, main]: [string, string, string],
  changed: TreeChange[],
): Promise<NewProposal["changes"] | undefined> {
  const paths = new Set(changed.map(({ contentPath }) => contentPath));
  const read = async (commit: string): Promise<Files> =>
    readContentFiles(
      mirror,
      (await listContent(mirror, commit)).filter(([path]) => paths.has(path)),
    );
  const versions = { base: await read(fork), mine: await read(head), theirs: await read(main) };
  let hasQuestion = false;
  const files = mergeFiles(versions, (await tools.editorFor(main)).definitions, () => {
    hasQuestion = true;
    return "mine";
  });
  if (hasQuestion) return undefined;
  const changes: NewProposal["changes"] = [];
  for (const [path, bytes] of changesBetween(versions.theirs, files))
    changes.push([path, bytes ? await writeBlob(mirror, bytes) : null]);
  return changes;
}

export async function outcomeOf(
  mirror: Mirror,
  tools: ContentTools,
  main: string,
  head: string,
): Promise<MergeOutcome> {
  const fork = await mirror.forkOf(main, head);
  if (!fork) throw new HttpError(409, "This proposal has no history in common with the site.");
  const [own, others] = [await changesOfTrees(mirror, fork, head), await changesOfTrees(mirror, fork, main)];
  const asProposed = { before: fork, after: head, otherFiles: otherFilesAmong(own) };
  if (asProposed.otherFiles.length > 0) return { ...asProposed, obstacle: reachesOutside };

  const overlaps = own.some(({ path }) => others.some((other) => other.path === path));
  const changes: NewProposal["changes"] | undefined = overlaps
    ? await mergeContent(mirror, tools, [fork, head, main], [...own, ...others])
    : own.map(({ contentPath = "", now = null }) => [contentPath, now]);
  if (!changes) return { ...asProposed, obstacle: needsAnswers };
  const after = await treeWithChanges(mirror, main, changes);
  const difference = await changesOfTrees(mirror, main, after);
  const merged = { before: main, after, otherFiles: otherFilesAmong(difference), overlaps };
  if (merged.otherFiles.length > 0) return { ...merged, obstacle: reachesOutside };
  if (difference.length === 0)
    return { ...merged, obstacle: "The site has all of this already, so it can be withdrawn." };
  const mistakes = await tools.mistakesIn(after);
  if (mistakes.length > 0) return { ...merged, obstacle: describeMistakes(mistakes) };
  return { ...merged, shown: createHash("sha256").update(JSON.stringify(difference)).digest("hex") };
}
