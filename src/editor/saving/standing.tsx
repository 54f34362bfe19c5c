// Who has a proposal, and how far it has come.
import { useAtomValue } from "jotai";
import { type ReactNode, useEffect, useState } from "react";
import { joinWords } from "../../core/problems/phrasing.ts";
import { type CheckState, isMoving, type Proposal, type Stage } from "../../model/api/proposals.ts";
import { signedInAtom, type StaffHost } from "../backends/staff/host.ts";
import { messageOf } from "../ui/dialogs.tsx";
import { FailureNote } from "../ui/failure-note.tsx";

type Badge = [words: string, severity?: string];

const checkBadges: Record<CheckState, Badge> = {
  passed: ["Check passed", "good"],
  failed: ["Check failed", "error"],
  running: ["Being checked", "warning"],
  none: ["Not checked yet"],
  unknown: ["This token cannot see the check"],
};

const stageBadges: Record<Stage, Badge> = {
  open: ["Waiting for approval"],
  approved: ["Approved, and being checked", "warning"],
  merged: ["Merged"],
  building: ["Merged, but not on the site yet", "warning"],
  live: ["Published", "good"],
  withdrawn: ["Withdrawn"],
};

function badgeOf({ stage, check, remark }: Proposal): Badge {
  if (stage !== "open") return stageBadges[stage];
  return remark ? ["Sent back", "warning"] : check ? checkBadges[check] : stageBadges.open;
}

export const writtenTime = (time: string | number): string =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });

export function ProposalStanding({ proposal }: { proposal: Proposal }): ReactNode {
  const { authors, approver, mergedAt, request, remark, trouble } = proposal;
  const [words, severity] = badgeOf(proposal);
  const facts = [
    mergedAt && `${writtenTime(mergedAt)}.`,
    authors.length > 0 && `Written by ${joinWords(authors, "and")}.`,
    approver && `Approved by ${approver}.`,
  ];
  return (
    <>
      <p className="help">
        <span>{`${facts.filter(Boolean).join(" ")} `}</span>
        {request && (
          <a href={request.url} target="_blank" rel="noreferrer">{`Number ${request.number} on GitHub`}</a>
        )}
      </p>
      <p>
        <span className="badge" data-severity={severity}>
          {words}
        </span>
      </p>
      {remark && <p className="problem in-lines" data-severity="warning">{`${remark.by}: ${remark.text}`}</p>}
      <FailureNote text={trouble} />
    </>
  );
}

const pauseMs = 1500;

const progressWords: Partial<Record<Stage, string>> = {
  approved: "is approved, and waits for the checks on GitHub. It goes on by itself, also if you close this.",
  building: "is approved, and is being put on the site…",
  live: "is live.",
};

/** Follows an approved proposal until it is live, or has been stopped. */
export function ProposalProgress({
  host,
  proposal: first,
}: {
  host: StaffHost;
  proposal: Proposal;
}): ReactNode {
  const [{ proposal, failure }, setLatest] = useState<{ proposal: Proposal; failure?: string }>({
    proposal: first,
  });
  const { siteUrl } = useAtomValue(signedInAtom) ?? {};
  useEffect(() => {
    if (!isMoving(proposal)) return undefined;
    const look = (): unknown =>
      host.progressOf(proposal).then(
        (now) => setLatest({ proposal: now }),
        (error: unknown) => setLatest({ proposal: { ...proposal }, failure: messageOf(error) }),
      );
    const timer = setTimeout(look, pauseMs);
    return () => clearTimeout(timer);
  }, [host, proposal]);
  const { title, stage, trouble } = proposal;
  return (
    <div className="stack">
      <p className="problem" data-severity={stage === "live" ? "good" : "warning"} role="status">
        {`“${title}” ${progressWords[stage] ?? "has not been published."}`}
      </p>
      <FailureNote text={trouble ?? failure} />
      {stage === "live" && (
        <p>
          <a href={siteUrl} target="_blank" rel="noreferrer">
            Open the site
          </a>
        </p>
      )}
    </div>
  );
}
