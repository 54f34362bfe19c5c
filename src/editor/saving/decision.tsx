import { useAtomValue } from "jotai";
import { type ReactNode, useState } from "react";
import { isMoving, isUnderWay, longestRemark, type Proposal } from "../../model/api/proposals.ts";
import type { Compared } from "../backends/host.ts";
import { ServerRefusal } from "../backends/staff/api.ts";
import { signedInAtom, type StaffHost } from "../backends/staff/host.ts";
import { DialogForm, TextArea } from "../ui/dialog-form.tsx";
import { ask, messageOf } from "../ui/dialogs.tsx";
import { FailureNote } from "../ui/failure-note.tsx";
import { Button } from "../ui/icon.tsx";
import { ProposalProgress, ProposalStanding } from "./standing.tsx";

interface Props {
  host: StaffHost;
  review: Compared;
  /** Has the proposal shown afresh, with a word on why. */
  onStale(reason?: string): void;
  onPublished(): void;
}

const askForRemark = (send: (remark: string) => Promise<void>): Promise<unknown> =>
  ask("Send it back", (close) => (
    <DialogForm action="Send back" onSubmit={(valueOf) => send(valueOf("remark")).then(close)}>
      <TextArea
        name="remark"
        label="What should be changed?"
        help="Whoever wrote it gets this by mail."
        maxLength={longestRemark}
      />
    </DialogForm>
  ));

/** Where a proposal stands, and what a publisher can do about it. */
export function Decision({
  host,
  review: { proposal, shown, obstacle },
  onStale,
  onPublished,
}: Props): ReactNode {
  const { mayPublish } = useAtomValue(signedInAtom) ?? {};
  const [{ isBusy, failure, approved }, setState] = useState<{
    isBusy?: boolean;
    failure?: string;
    approved?: Proposal;
  }>({});

  function showAgainIfChanged(error: unknown): void {
    if (!(error instanceof ServerRefusal) || error.status !== 412) throw error;
    onStale(error.message);
  }

  async function publish(): Promise<void> {
    if (isBusy || !shown) return;
    setState({ isBusy: true });
    await host
      .publish(proposal, shown)
      .then((now) => {
        setState({ approved: now });
        return onPublished();
      }, showAgainIfChanged)
      .catch((error: unknown) => setState({ failure: messageOf(error) }));
  }

  const sendBack = (remark: string): Promise<void> =>
    host.sendBack(proposal, remark).then(() => onStale(), showAgainIfChanged);

  if (approved) return <ProposalProgress host={host} proposal={approved} />;
  return (
    <>
      {isMoving(proposal) ? (
        <ProposalProgress {...{ host, proposal }} />
      ) : (
        <ProposalStanding proposal={proposal} />
      )}
      <FailureNote text={failure ?? obstacle} />
      {mayPublish && isUnderWay(proposal) && (
        <div className="buttons">
          {!obstacle && !isMoving(proposal) && (
            <Button
              className="button primary"
              icon={isBusy ? "loader-circle" : undefined}
              aria-disabled={isBusy}
              onClick={publish}
            >
              Publish
            </Button>
          )}
          <Button onClick={() => askForRemark(sendBack)}>Send back</Button>
        </div>
      )}
    </>
  );
}
