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
  const items = useAtomValue(quotationAtom);
  const count = items.length;
  // The inquiry form leads on to any others.
  const ownForm = items.every(({ form }) => form) && items[0]?.form;
  return (
    count > 0 && (
      <Link
        href={ownForm || navigation.inquiry.link}
        className="icon-button quotation-count"
        aria-label={fillGaps(labels.quotation.count, { count })}
      >
        <Icon icon="clipboard-list" />
        <span>{count}</span>
      </Link>
    )
  );
}
