// Turns what the editor sends into a commit on a proposal's branch, in the person's name.
import { findCommit } from "../../build/git/run-git.ts";
import { quote } from "../../core/problems/phrasing.ts";
import { branchPrefix, isUnderWay, longestSentence } from "../../model/api/proposals.ts";
import type { NewProposal, Proposed } from "../../model/api/staff.ts";
import { isList } from "../../model/content/json.ts";
import { requiredText } from "../../server/http/body.ts";
import { HttpError } from "../../server/http/http-error.ts";
import type { Person } from "../people/roles.ts";
import { BranchMoved } from "../repository/mirror.ts";
import {
  changesOfTrees,
  isObjectId,
  mayBeProposed,
  sizesOfBlobs,
  treeWithChanges,
  writeCommit,
} from "../repository/objects.ts";
import { describeMistakes, otherFilesAmong, outcomeOf, reachesOutside } from "./outcome.ts";
import type { Proposals } from "./proposals.ts";

export function readNewProposal(body: Record<string, unknown>): NewProposal {
  const { main, head, changes, report = "", isOwnToPublish } = body;
  if (
    !isObjectId(main) ||
    !(head === undefined || isObjectId(head)) ||
    !isList(changes) ||
    typeof report !== "string"
  )
    throw new HttpError(400, "This is not a proposal as the editor sends one.");
  return {
    branch: requiredText(body, "branch", 200),
    // One line, so that it cannot pose as the record of who approved.
    sentence: requiredText(body, "sentence", longestSentence)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
    changes: changes.map((change) => {
      const [path, blob] = isList(change) ? change : [];
      if (typeof path !== "string" || !(blob === null || isObjectId(blob)))
        throw new HttpError(400, "A change is a path, with the id of an uploaded file or null.");
      if (!mayBeProposed(path))
        throw new HttpError(
          403,
          `Only the content can be changed here, and ${quote(path)} is not part of it.`,
        );
      return [path, blob];
    }),
    main,
    head,
    report,
    isOwnToPublish: isOwnToPublish === true,
  };
}

const isNewBranchName = (branch: string): boolean =>
  branch.startsWith(branchPrefix) && /^\w[\w-]*$/.test(branch.slice(branchPrefix.length));

/** Sending the same again changes nothing. `isNew` says whether there is something to tell a publisher. */
export async function takeProposal(
  proposals: Proposals,
  sent: NewProposal,
  author: Person,
): Promise<Proposed & { isNew: boolean }> {
  const { mirror, tools, forge } = proposals;
  const { main, proposal: earlier, own } = await proposals.workOn(sent.branch);
  if (earlier && !isUnderWay(earlier))
    throw new HttpError(409, "This proposal has just been published or withdrawn. Try again.");
  if (earlier?.branch !== sent.branch && (!isNewBranchName(sent.branch) || sent.branch === mirror.mainBranch))
    throw new HttpError(403, `A proposal's branch has a plain name under ${branchPrefix}.`);
  if (own?.reachesOutside) throw new HttpError(403, reachesOutside);
  // From any other commit, a proposal would bring along changes that are not content.
  if (!(await findCommit(mirror.path, sent.main)) || !(await mirror.includes(main, sent.main)))
    throw new BranchMoved();

  await sizesOfBlobs(
    mirror,
    sent.changes.flatMap(([, blob]) => blob ?? []),
  );
  const tree = await treeWithChanges(mirror, sent.main, sent.changes);
  const changes = await changesOfTrees(mirror, sent.main, tree);
  if (otherFilesAmong(changes).length > 0) throw new HttpError(403, reachesOutside);
  if (changes.length === 0 && !own)
    throw new HttpError(400, "Nothing differs from the latest version of the site.");
  const isSame = own && tree === (await mirror.git(["rev-parse", `${own.head}^{tree}`]));
  if (!isSame) {
    if (own?.head !== sent.head || (own && !(await mirror.includes(sent.main, own.fork))))
      throw new BranchMoved();
    const mistakes = await tools.mistakesIn(tree);
    if (mistakes.length > 0) throw new HttpError(422, describeMistakes(mistakes));
    const parents = [...(own ? [own.head] : []), ...(own?.fork === sent.main ? [] : [sent.main])];
    const commit = await writeCommit(mirror, { tree, parents, message: sent.sentence, author });
    await mirror.push({ branch: sent.branch, from: own?.head, to: commit });
  }
  await forge.open(sent.branch, sent.sentence, sent.report);
  const proposal = await proposals.describe(await proposals.get(sent.branch, main), main);
  const { shown } = await outcomeOf(mirror, tools, main, proposal.head);
  return { proposal, shown, isNew: !isSame || !earlier };
}
