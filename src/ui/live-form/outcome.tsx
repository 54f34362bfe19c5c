import type { ReactNode } from "react";
import { useSite } from "../../engine/contexts.ts";
import { InquiryReference } from "../../form-markup/reference.tsx";
import { type Form, inquiryName } from "../../model/inquiry/form.ts";
import { sentAnchor } from "../../model/inquiry/protocol.ts";
import { PhoneAndEmail } from "../contact.tsx";
import { useBrowserValue } from "../use-browser-value.ts";
import { ReceiptActions } from "./receipts.tsx";
import type { LiveForm } from "./use-form.ts";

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

export function Outcome({ form, mailto, live }: { form: Form; mailto: string; live: LiveForm }): ReactNode {
  const { status, receipt, progress, reason, refusals } = live;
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
          {receipt && <ReceiptActions receipt={receipt} isLatest onRemove={live.reopen} />}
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
          <p>{reason ?? wording[status]}</p>
          <PhoneAndEmail />
          {emailLink}
        </Message>
      );
    case "invalid": {
      // The server may refuse what this form has no field for, such as a post that is too large as a whole.
      const unplaced = [...(refusals ?? [])].filter(
        ([name]) => !form.fields.some((field) => field.name === name),
      );
      return (
        unplaced.length > 0 && (
          <Message key={status} isFailure>
            {unplaced.map(([, text]) => text).join(" ")}
          </Message>
        )
      );
    }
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
