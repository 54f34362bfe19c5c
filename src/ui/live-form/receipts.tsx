import { useAtomValue, useSetAtom } from "jotai";
import { lazy, type ReactNode, Suspense } from "react";
import { Boundary } from "../../engine/boundary.tsx";
import { useSite } from "../../engine/contexts.ts";
import { Heading } from "../../engine/heading.tsx";
import type { Receipt } from "../../model/inquiry/record.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { onSiteClock, writtenDate } from "../../model/time/calendar.ts";
import { useToast } from "../toasts.tsx";
import { receiptsAtom } from "./state.ts";

const PrintSheet = lazy(() => import("./print-sheet.tsx"));

interface ActionsProps {
  receipt: Receipt;
  /** Under the thanks, where the browser's own Print gives the sheet too. */
  isLatest?: boolean;
  onRemove?(): void;
}

export function ReceiptActions({ receipt, isLatest, onRemove }: ActionsProps): ReactNode {
  const words = useSite().inquiry.receipts;
  const changeReceipts = useSetAtom(receiptsAtom);
  const toast = useToast();
  const { reference, record } = receipt;

  function remove(button: HTMLElement): void {
    // The pressed button is about to go.
    button.closest(".block")?.querySelector<HTMLElement>(".field input")?.focus({ preventScroll: true });
    changeReceipts((all) => all.filter((each) => each.reference !== reference));
    toast(fillGaps(words.removed, { reference }));
    onRemove?.();
  }

  return (
    <>
      {isLatest && <p className="fine-print">{words.kept}</p>}
      <div className="receipt-actions wrapping-row" data-once="">
        {record.hasSheet && (
          <Boundary>
            <Suspense>
              <PrintSheet receipt={receipt} isLatest={isLatest} />
            </Suspense>
          </Boundary>
        )}
        <button
          type="button"
          className="text-link"
          aria-label={`${words.remove}: ${reference}`}
          onClick={({ currentTarget }) => remove(currentTarget)}
        >
          {words.remove}
        </button>
      </div>
    </>
  );
}

/** What this browser has sent before, so that a reference and its sheet can be found again. */
export function Receipts({ shows }: { shows(receipt: Receipt): boolean }): ReactNode {
  const { inquiry, calendar } = useSite();
  const receipts = useAtomValue(receiptsAtom).filter(shows);
  return (
    receipts.length > 0 && (
      <div className="receipts card">
        <Heading className="card-title">{inquiry.receipts.title}</Heading>
        <ul className="bare-list">
          {receipts.map((receipt) => (
            <li key={receipt.reference}>
              <p>
                <strong className="reference" translate="no">
                  {receipt.reference}
                </strong>{" "}
                <span>{writtenDate(calendar, onSiteClock(calendar, new Date(receipt.sentAt)))}</span>
              </p>
              <p className="fine-print">{receipt.record.items.map(({ name }) => name).join(", ")}</p>
              <ReceiptActions receipt={receipt} />
            </li>
          ))}
        </ul>
      </div>
    )
  );
}
