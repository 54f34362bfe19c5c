import type { ReactNode } from "react";
import { useSite } from "../../engine/contexts.ts";
import { sentAnchor } from "../../model/inquiry.ts";
import { PhoneAndEmail } from "../../ui/contact.tsx";
import { useBrowserValue } from "../../ui/use-browser-value.ts";
import type { Status } from "./sending.ts";

// The button that had the focus may be gone, and the message may be out of view.
const takeFocus = (message: HTMLElement | null): void => message?.focus();

function Message({ isFailure, children }: { isFailure?: boolean; children: ReactNode }): ReactNode {
  return (
    <div
      ref={takeFocus}
      className={isFailure ? "outcome failure" : "outcome"}
      role={isFailure ? "alert" : "status"}
      tabIndex={-1}
    >
      {children}
    </div>
  );
}

export function Outcome({ status, mailto }: { status: Status; mailto: string }): ReactNode {
  const { thanks, failed, unconfirmed, byEmail, emailNotice } = useSite().inquiry;
  // Until the scripts run, CSS shows the thanks to a visitor who comes back to its anchor.
  const mayBeTarget = useBrowserValue(() => false, true);
  const emailLink = (
    <a className="button quiet" href={mailto}>
      {byEmail}
    </a>
  );
  // The keys make each message a new element, which takes the focus anew.
  if (status === "sent") return <Message key={status}>{thanks}</Message>;
  if (status === "composed") {
    return (
      <Message key={status}>
        <p>{emailNotice}</p>
        {emailLink}
      </Message>
    );
  }
  if (status === "failed" || status === "unconfirmed") {
    return (
      <Message key={status} isFailure>
        <p>{status === "failed" ? failed : unconfirmed}</p>
        <PhoneAndEmail />
        {emailLink}
      </Message>
    );
  }
  return (
    mayBeTarget && (
      <div id={sentAnchor} className="outcome if-target">
        {thanks}
      </div>
    )
  );
}
