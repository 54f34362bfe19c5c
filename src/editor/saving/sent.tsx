// What follows the sending of a proposal.
import type { ReactNode } from "react";
import type { Proposed } from "../../model/api/staff.ts";
import type { RepositoryHost } from "../backends/host.ts";
import { reviewLink } from "../backends/repository.ts";
import { StaffHost } from "../backends/staff/host.ts";
import { Input } from "../ui/dialog-form.tsx";
import { ProposalProgress } from "./standing.tsx";

/** Publishes what has just been proposed, in the same step. */
export async function publishOwn(host: RepositoryHost, { proposal, shown }: Proposed): Promise<Proposed> {
  if (!(host instanceof StaffHost) || !shown)
    throw new Error("Someone has just changed the same thing. Try again.");
  return { proposal: await host.publish(proposal, shown) };
}

export function Sent({
  host,
  sent: { proposal, isAnnounced },
}: {
  host: RepositoryHost;
  sent: Proposed;
}): ReactNode {
  const isStaff = host instanceof StaffHost;
  if (isStaff && proposal.stage !== "open") return <ProposalProgress {...{ host, proposal }} />;
  const next = !isStaff
    ? "It can go on the site once it has been checked and someone has merged it on GitHub."
    : isAnnounced
      ? "Those who can publish it have been told by mail."
      : "Nobody has been told by mail, so give this link to someone who can publish.";
  return (
    <div className="stack">
      <p role="status">
        <strong>{`“${proposal.title}” is proposed.`}</strong> {next}
      </p>
      <Input
        label="Link for the reviewer"
        readOnly
        value={reviewLink(proposal.name)}
        onFocus={({ target }) => target.select()}
        help="It shows the pages before and after."
      />
      {proposal.request && !isStaff && (
        <div className="dialog-actions">
          <a className="button" href={proposal.request.url} target="_blank" rel="noreferrer">
            Open it on GitHub
          </a>
        </div>
      )}
    </div>
  );
}
