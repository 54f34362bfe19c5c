import { useAtom } from "jotai";
import type { ComponentProps, ReactNode } from "react";
import { hasBundledServer } from "../../model/api/addresses.ts";
import { usePage, useSite } from "../../engine/contexts.ts";
import { elementIds } from "../../model/site/element-ids.ts";
import { carrying, groupHolding } from "../../model/inquiry/items.ts";
import { mailtoAddress } from "../../model/content/wording.ts";
import { useBrowserValue } from "../use-browser-value.ts";
import { useAskableInView } from "./askable.ts";
import { addItem, toQuotationItem, quotationAtom, isItemFor } from "./quotation.ts";
import { RouteLink } from "../route-link.tsx";

/** A link to a form. It takes along the test that it stands with, and leads to that test's own form if it has one. */
export function RequestLink({ href, ...props }: ComponentProps<"a"> & { href: string }): ReactNode {
  const site = useSite();
  const { askables } = usePage();
  const inView = useAskableInView();
  const [items, changeItems] = useAtom(quotationAtom);
  // A link to another test's form is not a request for this one.
  const askable = [undefined, site.ownForms[inView?.form ?? ""]].includes(site.ownForms[href])
    ? inView
    : undefined;
  // Someone who has picked from a group or a page does not want all the rest too.
  const picked = items.find(
    (item) =>
      askable &&
      (isItemFor(item, askable) ||
        item.within === askable.id ||
        groupHolding(askable, [item]) ||
        (askable.isService && Object.values(askables).some(({ id }) => id === item.id))),
  );
  const target = askable?.form ?? picked?.form ?? href;
  // A page's own form names that page by itself.
  const carried = picked || target.startsWith(`${askable?.id}#`) ? undefined : askable;
  // Only a script can act on scrollToForm, so until the scripts run the link has the form's anchor too.
  const anchor = useBrowserValue(
    () => "",
    /^[^#]*scrollToForm[^#]*$/.test(target) ? `#${elementIds.form}` : "",
  );
  const link = (className?: string): ReactNode => (
    <RouteLink
      {...props}
      className={className}
      href={(carried ? carrying(target, carried.id) : target) + anchor}
      onClick={() => carried && changeItems((all) => addItem(all, toQuotationItem(carried)))}
    />
  );
  if (!askable || hasBundledServer(site)) return link(props.className);
  // No other host can put the test into the form for a visitor without scripts.
  const subject = `${site.labels.quotation.title}: ${toQuotationItem(askable).name}`;
  return (
    <>
      {link(`${props.className ?? ""} needs-script`)}
      <a
        {...props}
        className={`${props.className ?? ""} without-script`}
        href={mailtoAddress(site.contact.email, subject, subject)}
      />
    </>
  );
}
