import type { ReactNode } from "react";
import { useSite } from "../../engine/contexts.ts";
import { sentAnchor } from "../../model/inquiry.ts";
import { PhoneAndEmail } from "../../ui/contact.tsx";
import { useBrowserValue } from "../../ui/use-browser-value.ts";
import type { Status } from "./use-inquiry.ts";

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
  const { thanks, failed, byEmail, emailNotice } = useSite().inquiry;
  // A form that was posted without scripts comes back to this anchor, and CSS shows the thanks.
  const mayBeTarget = useBrowserValue(() => location.hash === `#${sentAnchor}`, true);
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
  if (status === "failed") {
    return (
      <Message key={status} isFailure>
        <p>{failed}</p>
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
