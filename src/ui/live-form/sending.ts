import { atom } from "jotai";
import type { Delivery } from "../../client/send.ts";
import { rewriteAddress } from "../../client/history.ts";
import { readStored, writeStored } from "../../client/storage.ts";
import { type Form, inquiryName } from "../../model/inquiry/form.ts";
import type { Item } from "../../model/inquiry/items.ts";
import { sentAnchor } from "../../model/inquiry/protocol.ts";
import { receiptOf, recordOf } from "../../model/inquiry/record.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import type { Submission } from "../../model/inquiry/submission.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { lastingToastAtom } from "../toasts.tsx";
import { type FormState, formAtom, receiptsAtom, storeDraft, storedDraft } from "./state.ts";

const unconfirmedKey = (form: string): string => `${form}-unconfirmed`;

export const loadApi = (): Promise<typeof import("../../client/send.ts")> => import("../../client/send.ts");

export const changeAtom = atom(null, (get, set, form: string, change: Partial<FormState>) => {
  set(formAtom(form), { ...get(formAtom(form)), ...change });
  if (change.answers) storeDraft(form, change.answers);
});

const emptyAnswers = (): Partial<FormState> => ({ answers: new URLSearchParams(), files: new Map() });

/** Runs when a form mounts: restores its draft, and shows the outcome of an earlier send in place of a toast. */
export const enterFormAtom = atom(null, (get, set, form: string, place: string) => {
  const { status, answers } = get(formAtom(form));
  set(changeAtom, form, { answers: answers.toString() ? answers : storedDraft(form) });
  set(lastingToastAtom, (toast) => (toast?.topic === place ? undefined : toast));
  if (status !== "idle") return;
  // A form that was posted to the inquiry API without scripts comes back to this anchor.
  if (form === inquiryName && location.hash === `#${sentAnchor}`) {
    rewriteAddress(location.pathname + location.search);
    set(changeAtom, form, { ...emptyAnswers(), status: "sent", place: undefined });
  } else if (readStored("sessionStorage", unconfirmedKey(form)))
    set(changeAtom, form, { status: "unconfirmed", place: undefined });
  writeStored("sessionStorage", unconfirmedKey(form), undefined);
});

/** Runs when a form unmounts: resets its status, unless it is still sending or has failed. */
export const leaveFormAtom = atom(null, (get, set, form: string) => {
  if (!["sending", "failed"].includes(get(formAtom(form)).status)) set(changeAtom, form, { status: "idle" });
});

export interface Sending {
  site: SiteData;
  form: Form;
  submission: Submission;
  /** The link to where the form stands. */
  place: string;
  onArrival(items: Item[]): void;
}

const isOnScreen = (place: string): boolean =>
  [...document.forms].some((form) => form.dataset.link === place && !form.closest("[hidden]"));

export const sendAtom = atom(null, async (get, set, sending: Sending): Promise<void> => {
  const { site, form, submission, place, onArrival } = sending;
  const [{ name }, wording] = [form, site.inquiry];
  const hasFiles = submission.files.length > 0;
  const onProgress = (progress: number): unknown => hasFiles && set(changeAtom, name, { progress });
  const before = { reason: undefined, refusals: undefined, receipt: undefined };
  set(changeAtom, name, { ...before, status: "sending", place, progress: hasFiles ? 0 : undefined });
  writeStored("sessionStorage", unconfirmedKey(name), true);
  const delivery = await loadApi()
    .then(({ deliver }) => deliver(sending, get(formAtom(name)).files, onProgress))
    .catch((): Delivery => ({ status: "failed" }));

  if (delivery.status !== "failed" || delivery.reason)
    writeStored("sessionStorage", unconfirmedKey(name), undefined);
  const action = { label: wording.backToForm, link: place };
  if (delivery.status !== "sent") {
    set(changeAtom, name, delivery);
    if (!isOnScreen(place)) set(lastingToastAtom, { topic: place, message: wording.failedElsewhere, action });
    return;
  }

  const { reference } = delivery;
  const receipt = reference ? receiptOf(reference, recordOf(form, submission, site)) : undefined;
  if (receipt) set(receiptsAtom, (all) => [receipt, ...all.filter((each) => each.reference !== reference)]);
  onArrival(submission.items);
  // The thanks waits in the form too if it has a reference, and so a sheet, to offer.
  set(changeAtom, name, {
    ...emptyAnswers(),
    receipt,
    status: receipt || isOnScreen(place) ? "sent" : "idle",
  });
  if (isOnScreen(place)) return;
  const message = [form.thanks, reference && fillGaps(wording.reference, { reference })].join(" ").trim();
  set(lastingToastAtom, { topic: place, message, action: receipt && action });
});
