import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import { isUnderWay, type Proposal } from "../../model/api/proposals.ts";
import { proposalAtom, type Repository, reviewLink } from "../backends/repository.ts";
import { signedInAtom } from "../backends/staff/host.ts";
import { mergeByAsking } from "../merging/conflicts.tsx";
import { rebaseOnto } from "../merging/session.ts";
import { undoing } from "../merging/undo.ts";
import { ProposalStanding } from "../saving/standing.tsx";
import { followOthers, switchTo } from "../saving/switching.ts";
import { showStatus } from "../state/view.ts";
import { change, filesAtom, store } from "../state/work.ts";
import { DelayNote } from "../ui/delay-note.tsx";
import { askToConfirm, tellOf } from "../ui/dialogs.tsx";
import { Button } from "../ui/icon.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Waiting } from "../ui/waiting.tsx";

/** Takes a merged change back, as a change of one's own. Whatever has been changed since stays. */
async function takeBack(backend: Repository, proposal: Proposal): Promise<void> {
  const { before, after, otherFiles } = await backend.host.review(proposal.name);
  // The work may have been read before this was merged.
  if (!(await rebaseOnto(await backend.read()))) return;
  const files = await mergeByAsking({ base: after, mine: before, theirs: store.get(filesAtom) }, undoing);
  if (!files) return;
  change(() => files);
  const rest = otherFiles.length > 0 ? " What it changed outside the content stays." : "";
  showStatus(`“${proposal.title}” is undone here. Propose that to publish it.${rest}`);
}

export function ProposalCard({ proposal, children }: { proposal: Proposal; children: ReactNode }): ReactNode {
  return (
    <li className="group" aria-label={proposal.title}>
      <p>
        <strong>{proposal.title}</strong>
      </p>
      <ProposalStanding proposal={proposal} />
      {children}
    </li>
  );
}

export function ProposalsPanel({ backend }: { backend: Repository }): ReactNode {
  const { value, ...waiting } = useLoaded(() => followOthers(backend).then(() => backend.host.list()));
  const [current, person] = [useAtomValue(proposalAtom), useAtomValue(signedInAtom)];
  async function withdraw(proposal: Proposal): Promise<void> {
    const text = `It will not be published. ${proposal.request ? "It can be reopened on GitHub." : "Only a developer can bring it back."}`;
    if (!(await askToConfirm(`Withdraw “${proposal.title}”`, text, "Withdraw"))) return;
    await backend.host.withdraw(proposal);
    waiting.onRetry();
    if (proposal.name === current?.name) await switchTo(backend, undefined);
  }
  if (!value) return <Waiting text="Looking for proposals…" {...waiting} />;
  const [open, merged] = [value.filter(isUnderWay), value.filter((each) => !isUnderWay(each))];
  return (
    <>
      <div className="buttons">
        <Button icon="refresh-cw" onClick={waiting.onRetry}>
          Refresh
        </Button>
      </div>
      <DelayNote />
      <h3>{person ? "Waiting" : "Waiting to be merged"}</h3>
      {open.length === 0 && <p className="help">None.</p>}
      <ul className="stack">
        {open.map((proposal) => (
          <ProposalCard key={proposal.name} proposal={proposal}>
            <div className="buttons">
              <a className="button" href={reviewLink(proposal.name)}>
                {person?.mayPublish ? "Review" : "Before and after"}
              </a>
              <Button
                disabled={proposal.name === current?.name}
                onClick={() => switchTo(backend, proposal).catch(tellOf)}
              >
                Continue
              </Button>
              <Button onClick={() => withdraw(proposal).catch(tellOf)}>Withdraw</Button>
            </div>
          </ProposalCard>
        ))}
      </ul>
      {merged.length > 0 && <h3>{person ? "Approved lately" : "Merged lately"}</h3>}
      <ul className="stack">
        {merged.map((proposal) => (
          <ProposalCard key={proposal.name} proposal={proposal}>
            <div className="buttons">
              <a className="button" href={reviewLink(proposal.name)}>
                Before and after
              </a>
              <Button icon="undo-2" onClick={() => takeBack(backend, proposal).catch(tellOf)}>
                Undo this change
              </Button>
            </div>
          </ProposalCard>
        ))}
      </ul>
    </>
  );
}
