import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import {
  proposalUrl,
  type CheckState,
  checkStateOf,
  listProposals,
  type Proposal,
  reviewLink,
} from "../backends/github/proposals.ts";
import { proposalAtom, type Repository } from "../backends/github/repository.ts";
import type { LiveState } from "../backends/live-commit.ts";
import { mergeByAsking } from "../merging/conflicts.tsx";
import { switchTo } from "../saving/switching.ts";
import { undoing } from "../merging/undo.ts";
import { showStatus } from "../state/view.ts";
import { change, filesAtom, store } from "../state/work.ts";
import { DelayNote } from "../ui/delay-note.tsx";
import { askToConfirm, tellOf } from "../ui/dialogs.tsx";
import { Button } from "../ui/icon.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Waiting } from "../ui/waiting.tsx";

const states: Record<CheckState, [words: string, severity?: string]> = {
  passed: ["Check passed", "good"],
  failed: ["Check failed", "error"],
  running: ["Being checked", "warning"],
  none: ["Not checked yet"],
  unknown: ["This token cannot see the check"],
};

const liveStates: Record<LiveState, [words: string, severity?: string]> = {
  live: ["Published", "good"],
  waiting: ["Merged, but not on the site yet", "warning"],
  unknown: ["Merged"],
};

const mostUndoable = 10;

async function proposalsOf(
  backend: Repository,
): Promise<{ open: [Proposal, CheckState][]; merged: [Proposal, LiveState][] }> {
  const { api, mainBranch } = backend;
  const [open, closed] = await Promise.all([
    listProposals(api, mainBranch, "open"),
    listProposals(api, mainBranch, "closed"),
  ]);
  return {
    open: await Promise.all(
      open.map(async (each): Promise<[Proposal, CheckState]> => [each, await checkStateOf(api, each)]),
    ),
    merged: await backend.withLiveStates(closed.filter((each) => each.merged_at).slice(0, mostUndoable)),
  };
}

/** Takes a merged change back, as a change of one's own. Whatever has been changed since stays. */
async function takeBack(backend: Repository, proposal: Proposal): Promise<void> {
  const { before, after, otherFiles } = await backend.versionsOf(proposal);
  const files = await mergeByAsking({ base: after, mine: before, theirs: store.get(filesAtom) }, undoing);
  if (!files) return;
  change(() => files);
  const rest = otherFiles.length > 0 ? " What it changed outside the content stays." : "";
  showStatus(`“${proposal.title}” is undone here. Propose that to publish it.${rest}`);
}

type CardProps = {
  backend: Repository;
  proposal: Proposal;
  badge: [words: string, severity?: string];
  children: ReactNode;
};

function Card({ backend, proposal, badge: [words, severity], children }: CardProps): ReactNode {
  return (
    <li className="group" aria-label={proposal.title}>
      <p>
        <strong>{proposal.title}</strong>
      </p>
      <p className="help">
        <a
          href={proposalUrl(backend.api, proposal)}
          target="_blank"
          rel="noreferrer"
        >{`Number ${proposal.number} on GitHub`}</a>
        {proposal.user && <span>{`, by ${proposal.user.login}`}</span>}
      </p>
      <p>
        <span className="badge" data-severity={severity}>
          {words}
        </span>
      </p>
      {children}
    </li>
  );
}

export function ProposalsPanel({ backend }: { backend: Repository }): ReactNode {
  const { value, ...waiting } = useLoaded(() => proposalsOf(backend));
  const current = useAtomValue(proposalAtom);
  async function withdraw(proposal: Proposal): Promise<void> {
    if (
      !(await askToConfirm(
        `Withdraw “${proposal.title}”`,
        "It will not be published. It can be reopened on GitHub.",
        "Withdraw",
      ))
    )
      return;
    await backend.withdraw(proposal);
    if (proposal.number === current?.number) await switchTo(backend, undefined);
    waiting.onRetry();
  }
  if (!value) return <Waiting text="Asking GitHub…" {...waiting} />;
  return (
    <>
      <div className="buttons">
        <Button icon="refresh-cw" onClick={waiting.onRetry}>
          Refresh
        </Button>
      </div>
      <DelayNote />
      <h3>Waiting to be merged</h3>
      {value.open.length === 0 && <p className="help">None.</p>}
      <ul className="stack">
        {value.open.map(([proposal, state]) => (
          <Card key={proposal.number} {...{ backend, proposal }} badge={states[state]}>
            <div className="buttons">
              <Button
                disabled={proposal.number === current?.number}
                onClick={() => switchTo(backend, proposal).catch(tellOf)}
              >
                Continue
              </Button>
              <a className="button" href={reviewLink(proposal.number)}>
                Before and after
              </a>
              <Button onClick={() => withdraw(proposal).catch(tellOf)}>Withdraw</Button>
            </div>
          </Card>
        ))}
      </ul>
      {value.merged.length > 0 && <h3>Merged lately</h3>}
      <ul className="stack">
        {value.merged.map(([proposal, state]) => (
          <Card key={proposal.number} {...{ backend, proposal }} badge={liveStates[state]}>
            <div className="buttons">
              <Button icon="undo-2" onClick={() => takeBack(backend, proposal).catch(tellOf)}>
                Undo this change
              </Button>
            </div>
          </Card>
        ))}
      </ul>
    </>
  );
}
