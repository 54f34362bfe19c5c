// A send outlives its form, as the visitor may move on before the answer comes.
import { atom } from "jotai";
import { draftAtom, emptyDraft } from "../../client/draft.ts";
import { readStored, writeStored } from "../../client/storage.ts";
import { elementIds } from "../../model/element-ids.ts";
import { inquiryPayload, sentAnchor } from "../../model/inquiry.ts";
import type { SiteData } from "../../model/page-data.ts";
import { quotationAtom } from "../../ui/lab/quotation.ts";
import { lastingToastAtom } from "../../ui/toasts.tsx";

/**
 * "composed" ends the form's work on a site with no API, where the visitor sends an e-mail.
 * "unconfirmed": the page was reloaded or the site left, and no confirmation had come.
 */
export type Status = "idle" | "invalid" | "sending" | "sent" | "failed" | "composed" | "unconfirmed";

export const statusAtom = atom<Status>("idle");

const isFormShownAtom = atom(false);
const unconfirmedKey = "inquiry-unconfirmed";

export const loadApi = (): Promise<typeof import("../../client/api.ts")> => import("../../client/api.ts");

/** A form has come on screen, and takes over whatever there is to say. */
export const enterFormAtom = atom(null, (get, set) => {
  set(isFormShownAtom, true);
  set(lastingToastAtom, undefined);
  if (get(statusAtom) !== "idle") return;
  // A form that was posted without scripts comes back to this anchor.
  if (location.hash === `#${sentAnchor}`) {
    history.replaceState(history.state, "", location.pathname + location.search);
    set(draftAtom, emptyDraft);
    set(statusAtom, "sent");
  } else if (readStored("sessionStorage", unconfirmedKey)) set(statusAtom, "unconfirmed");
  writeStored("sessionStorage", unconfirmedKey, undefined);
});

/** What was said stays behind, but for a send under way and a failure that still needs the visitor. */
export const leaveFormAtom = atom(null, (get, set) => {
  set(isFormShownAtom, false);
  if (!["sending", "failed"].includes(get(statusAtom))) set(statusAtom, "idle");
});

export const sendAtom = atom(null, async (get, set, site: SiteData, route: string): Promise<void> => {
  const { inquiry, labels } = site;
  const items = get(quotationAtom);
  const payload = inquiryPayload(get(draftAtom), inquiry, { title: labels.quotation.title, items });
  set(statusAtom, "sending");
  writeStored("sessionStorage", unconfirmedKey, true);
  const hasArrived = await loadApi()
    .then(({ sendInquiry }) => sendInquiry(payload, site))
    .catch(() => false);
  if (hasArrived) {
    writeStored("sessionStorage", unconfirmedKey, undefined);
    set(draftAtom, emptyDraft);
    set(quotationAtom, (all) => all.filter((item) => !items.includes(item)));
  }
  if (get(isFormShownAtom)) return set(statusAtom, hasArrived ? "sent" : "failed");
  set(statusAtom, hasArrived ? "idle" : "failed");
  const action = { label: inquiry.backToForm, link: `${route}#${elementIds.form}` };
  set(
    lastingToastAtom,
    hasArrived ? { message: inquiry.thanks } : { message: inquiry.failedElsewhere, action },
  );
});
