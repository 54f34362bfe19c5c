import { useAtom } from "jotai";
import { type ReactNode, useEffect } from "react";
import { usePage, useSite } from "../../engine/contexts.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { Icon } from "../icon.tsx";
import { Link } from "../link.tsx";
import { quotationAtom, withPageFacts } from "./quotation.ts";
import "./quotation.css";

/** The header's way to the form, once the visitor has collected something. */
export function QuotationCount(): ReactNode {
  const { navigation, labels } = useSite();
  const [items, changeItems] = useAtom(quotationAtom);
  const [page, count] = [usePage(), items.length];
  const hasItems = count > 0;
  useEffect(() => {
    if (hasItems) changeItems((all) => all.map((item) => withPageFacts(item, page)));
  }, [hasItems, page, changeItems]);
  // The inquiry form leads on to any others.
  const ownForm = items.every(({ form }) => form) && items[0]?.form;
  return (
    hasItems && (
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
