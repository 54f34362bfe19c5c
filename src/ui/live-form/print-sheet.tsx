import { type ReactNode, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { useSite } from "../../engine/contexts.ts";
import { Sheet, type SheetProps } from "../../form-markup/lab/sheet.tsx";
import type { Offer } from "../../model/inquiry/offers.ts";
import { Icon } from "../icon.tsx";
import { loadApi } from "./sending.ts";
import "../../form-markup/lab/sheet.css";

/** While the thanks shows, printing gives the sheet in place of the page. */
export default function PrintSheet(props: Pick<SheetProps, "form" | "submission" | "reference">): ReactNode {
  const site = useSite();
  const [offers, setOffers] = useState<Offer[]>();
  useEffect(() => {
    // If the offers cannot be fetched, the sheet only lacks the sample requirements.
    loadApi()
      .then(({ fetchOffers }) => fetchOffers(site))
      .then(setOffers, () => setOffers([]));
    document.documentElement.classList.add("prints-sheet");
    return () => document.documentElement.classList.remove("prints-sheet");
  }, [site]);
  return (
    <>
      {offers && (
        <button type="button" className="button" onClick={() => print()}>
          <Icon icon="printer" />
          {site.inquiry.sheet.print}
        </button>
      )}
      {createPortal(
        <Sheet {...props} site={site} wording={site.inquiry} offers={offers ?? []} />,
        document.body,
      )}
    </>
  );
}
