import { lazy, type ReactNode, Suspense } from "react";
import { Boundary } from "../../engine/boundary.tsx";
import { useSite } from "../../engine/contexts.ts";
import { InquiryReference } from "../../form-markup/reference.tsx";
import { type Form, inquiryName } from "../../model/inquiry/form.ts";
import { sentAnchor } from "../../model/inquiry/protocol.ts";
import { PhoneAndEmail } from "../contact.tsx";
import { useBrowserValue } from "../use-browser-value.ts";
import type { FormState } from "./state.ts";

const PrintSheet = lazy(() => import("./print-sheet.tsx"));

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

export function Outcome(props: { form: Form; mailto: string } & FormState): ReactNode {
  const { form, mailto, status, receipt, progress, reason } = props;
  const wording = useSite().inquiry;
  // Until the scripts run, CSS shows the thanks to a visitor who comes back to its anchor.
  const mayBeTarget = useBrowserValue(() => false, form.name === inquiryName);
  const emailLink = (
    <a className="button quiet" href={mailto}>
      {wording.byEmail}
    </a>
  );
  // The keys make each message a new element, which takes the focus anew.
  switch (status) {
    case "sending":
      return progress !== undefined && <progress value={progress} aria-label={wording.uploading} />;
    case "sent":
      return (
        <Message key={status}>
          <p>{form.thanks}</p>
          {receipt && <InquiryReference reference={receipt.reference} wording={wording} />}
          {receipt && form.hasSheet && (
            <Boundary>
              <Suspense>
                <PrintSheet form={form} {...receipt} />
              </Suspense>
            </Boundary>
          )}
        </Message>
      );
    case "composed":
      return (
        <Message key={status}>
          <p>{wording.emailNotice}</p>
          {emailLink}
        </Message>
      );
    case "failed":
    case "unconfirmed":
      return (
        <Message key={status} isFailure>
          <p>{wording[status]}</p>
          {reason && <p>{reason}</p>}
          <PhoneAndEmail />
          {emailLink}
        </Message>
      );
    default:
      return (
        mayBeTarget && (
          <div id={sentAnchor} className="outcome if-target">
            {form.thanks}
          </div>
        )
      );
  }
}
