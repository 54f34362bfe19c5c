import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import { useSite } from "../../engine/contexts.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { Icon } from "../icon.tsx";
import { Link } from "../link.tsx";
import { quotationAtom } from "./quotation.ts";
import "./quotation.css";

/** The header's way to the form, once the visitor has collected something. */
export function QuotationCount(): ReactNode {
  const { navigation, labels } = useSite();
  const count = useAtomValue(quotationAtom).length;
  return (
    count > 0 && (
      <Link
        href={navigation.inquiry.link}
        className="icon-button quotation-count"
        aria-label={fillGaps(labels.quotation.count, { count })}
      >
        <Icon icon="clipboard-list" />
        <span>{count}</span>
      </Link>
    )
  );
}
