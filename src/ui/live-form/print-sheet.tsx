import { atom, useAtom } from "jotai";
import { type ReactNode, useEffect, useLayoutEffect } from "react";
import { createPortal, flushSync } from "react-dom";
import { useSite } from "../../engine/contexts.ts";
import { Sheet } from "../../form-markup/lab/sheet.tsx";
import type { Receipt } from "../../model/inquiry/record.ts";
import { Icon } from "../icon.tsx";
import { useOffers } from "./use-offers.ts";
import "../../form-markup/lab/sheet.css";

/** The reference whose sheet is printed in place of the page. */
const printedAtom = atom<string | undefined>(undefined);

/** The button that prints a receipt's sheet. While the thanks shows, any way of printing gives the latest. */
export default function PrintSheet({
  receipt,
  isLatest,
}: {
  receipt: Receipt;
  isLatest?: boolean;
}): ReactNode {
  const site = useSite();
  // If the offers cannot be fetched, the sheet only lacks the sample requirements.
  const offers = useOffers(true);
  const [printed, setPrinted] = useAtom(printedAtom);
  const isPrinted = printed ? printed === receipt.reference : isLatest;

  useLayoutEffect(() => {
    if (!isPrinted) return undefined;
    document.documentElement.classList.add("prints-sheet");
    return () => document.documentElement.classList.remove("prints-sheet");
  }, [isPrinted]);

  useEffect(() => {
    // On a phone, print() returns before the pages are drawn, so the sheet stays until the visitor goes on.
    const reset = (): void => setPrinted(undefined);
    const events = ["pointerdown", "keydown"];
    for (const type of events) addEventListener(type, reset);
    return () => events.forEach((type) => removeEventListener(type, reset));
  }, [setPrinted]);

  function printSheet(): void {
    flushSync(() => setPrinted(receipt.reference));
    print();
  }

  return (
    <>
      {offers && (
        <button type="button" className={isLatest ? "button" : "button quiet"} onClick={printSheet}>
          <Icon icon="printer" />
          {site.inquiry.sheet.print}
        </button>
      )}
      {isPrinted &&
        createPortal(
          <Sheet {...receipt} site={site} wording={site.inquiry} offers={offers ?? []} />,
          document.body,
        )}
    </>
  );
}
