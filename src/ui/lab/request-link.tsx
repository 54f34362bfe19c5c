import { useAtom } from "jotai";
import type { ComponentProps, ReactNode } from "react";
import { hasBundledServer } from "../../model/api/addresses.ts";
import { useSite } from "../../engine/contexts.ts";
import { elementIds } from "../../model/site/element-ids.ts";
import { carriedName } from "../../model/inquiry/items.ts";
import { mailtoAddress } from "../../model/content/wording.ts";
import { useBrowserValue } from "../use-browser-value.ts";
import { useAskableInView } from "./askable.ts";
import { toQuotationItem, quotationAtom, isItemFor } from "./quotation.ts";
import { RouteLink } from "../route-link.tsx";

/** A link to the inquiry form, which takes along the test that it stands with. */
export function RequestLink({ href, ...props }: ComponentProps<"a"> & { href: string }): ReactNode {
  const site = useSite();
  const askable = useAskableInView();
  const [items, changeItems] = useAtom(quotationAtom);
  // Someone who has picked tests of a group does not want all the others too.
  const isCovered =
    !askable || items.some((item) => isItemFor(item, askable) || item.id?.startsWith(`${askable.id}#`));
  const [path = "", hash] = href.split("#");
  const carried = isCovered
    ? ""
    : `${path.includes("?") ? "&" : "?"}${carriedName}=${encodeURIComponent(askable.id)}`;
  // Only a script can act on scrollToForm, so until the scripts run the link has the form's anchor too.
  const anchor = useBrowserValue(
    () => hash,
    hash ?? (path.includes("scrollToForm") ? elementIds.form : undefined),
  );
  const link = (className?: string): ReactNode => (
    <RouteLink
      {...props}
      className={className}
      href={path + carried + (anchor ? `#${anchor}` : "")}
      onClick={() => isCovered || changeItems((all) => [...all, toQuotationItem(askable)])}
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
