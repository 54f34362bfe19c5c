import { atom } from "jotai";
import type { Confirmation, Objection } from "../../client/send.ts";
import { readStored, writeStored } from "../../client/storage.ts";
import { hasBundledServer } from "../../model/api/addresses.ts";
import { type Form, formAddress, inquiryName } from "../../model/inquiry/form.ts";
import { sentAnchor } from "../../model/inquiry/protocol.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import type { Submission } from "../../model/inquiry/submission.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { lastingToastAtom } from "../toasts.tsx";
import { type FormState, formAtom, storeDraft, storedDraft } from "./state.ts";

const unconfirmedKey = (form: string): string => `${form}-unconfirmed`;

export const loadApi = (): Promise<typeof import("../../client/send.ts")> => import("../../client/send.ts");

export const changeAtom = atom(null, (get, set, form: string, change: Partial<FormState>) => {
  set(formAtom(form), { ...get(formAtom(form)), ...change });
  if (change.answers) storeDraft(form, change.answers);
});

const emptyAnswers = (): Partial<FormState> => ({ answers: new URLSearchParams(), files: new Map() });

/** Runs when a form mounts: restores its draft, and shows the outcome of an earlier send in place of a toast. */
export const enterFormAtom = atom(null, (get, set, form: string) => {
  const { status, shown, answers } = get(formAtom(form));
  set(changeAtom, form, { shown: shown + 1, answers: answers.toString() ? answers : storedDraft(form) });
  set(lastingToastAtom, (toast) => (toast?.topic === form ? undefined : toast));
  if (status !== "idle") return;
  // A form that was posted to the inquiry API without scripts comes back to this anchor.
  if (form === inquiryName && location.hash === `#${sentAnchor}`) {
    history.replaceState(history.state, "", location.pathname + location.search);
    set(changeAtom, form, { ...emptyAnswers(), status: "sent" });
  } else if (readStored("sessionStorage", unconfirmedKey(form)))
    set(changeAtom, form, { status: "unconfirmed" });
  writeStored("sessionStorage", unconfirmedKey(form), undefined);
});

/** Runs when a form unmounts: resets its status, unless it is still sending or has failed. */
export const leaveFormAtom = atom(null, (get, set, form: string) => {
  const { status, shown } = get(formAtom(form));
  set(changeAtom, form, {
    shown: shown - 1,
    status: ["sending", "failed"].includes(status) ? status : "idle",
  });
});

export interface Sending {
  site: SiteData;
  form: Form;
  submission: Submission;
  /** The way back to the form. */
  link: string;
  onArrival?(): void;
}

export const sendAtom = atom(
  null,
  async (get, set, { site, form, submission, link, onArrival }: Sending): Promise<void> => {
    const { inquiry: wording } = site;
    const { name } = form;
    const hasFiles = submission.files.length > 0;

    async function send(): Promise<Confirmation | Objection | undefined> {
      const { sendForm, sendInquiry } = await loadApi();
      if (!hasBundledServer(site) || (name === inquiryName && !hasFiles))
        return sendInquiry(form, submission, site);
      const data = new FormData();
      for (const [field, answer] of submission.answers) data.append(field, answer);
      for (const [field, files] of get(formAtom(name)).files)
        for (const file of files) data.append(field, file);
      return sendForm(
        formAddress(name),
        data,
        site,
        (progress) => hasFiles && set(changeAtom, name, { progress }),
      );
    }

    set(changeAtom, name, { status: "sending", progress: hasFiles ? 0 : undefined, receipt: undefined });
    writeStored("sessionStorage", unconfirmedKey(name), true);
    const answer = await send().catch(() => undefined);
    const [confirmation, reason] = answer && "reason" in answer ? [undefined, answer.reason] : [answer];
    const { reference } = confirmation ?? {};
    if (confirmation) {
      writeStored("sessionStorage", unconfirmedKey(name), undefined);
      onArrival?.();
      set(changeAtom, name, {
        ...emptyAnswers(),
        receipt: reference ? { reference, submission } : undefined,
      });
    }
    const isShown = get(formAtom(name)).shown > 0;
    // The thanks waits in the form too if it has a reference, and so a sheet, to offer.
    set(changeAtom, name, {
      status: !confirmation ? "failed" : isShown || reference ? "sent" : "idle",
      reason,
    });
    if (isShown) return;
    const message = confirmation
      ? [form.thanks, reference && fillGaps(wording.reference, { reference })].join(" ").trim()
      : wording.failedElsewhere;
    set(lastingToastAtom, {
      topic: name,
      message,
      action: !confirmation || reference ? { label: wording.backToForm, link } : undefined,
    });
  },
);
