import { useAtom } from "jotai";
import { type RefObject, type SyntheticEvent, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { hasApi } from "../../client/api-addresses.ts";
import { draftAtom, emptyDraft } from "../../client/draft.ts";
import { quotationAtom } from "../../ui/lab/quotation.ts";
import { useSite } from "../../engine/contexts.ts";
import {
  type InquiryErrors,
  inquiryErrors,
  type InquiryField,
  inquiryFields,
  inquiryMailto,
  inquiryPayload,
  type InquiryValues,
} from "../../model/inquiry.ts";

/** "composed" ends the form's work on a site with no API, where the visitor sends an e-mail. */
export type Status = "idle" | "invalid" | "sending" | "sent" | "failed" | "composed";

interface Inquiry {
  formRef: RefObject<HTMLFormElement | null>;
  values: InquiryValues;
  errors: InquiryErrors;
  status: Status;
  mailto: string;
  change(field: InquiryField, value: string): void;
  submit(event: SyntheticEvent): Promise<void>;
}

const loadApi = (): Promise<typeof import("../../client/api.ts")> => import("../../client/api.ts");

function controlOf(form: HTMLFormElement | null, field: InquiryField): HTMLInputElement | null | undefined {
  return form?.querySelector<HTMLInputElement>(`[name="${field}"]`);
}

export function useInquiry(): Inquiry {
  const site = useSite();
  const formRef = useRef<HTMLFormElement>(null);
  const [values, updateDraft] = useAtom(draftAtom);
  const [items, changeItems] = useAtom(quotationAtom);
  const [status, setStatus] = useState<Status>("idle");
  const list = { title: site.labels.quotation.title, items };
  const findFaults = (): InquiryErrors => inquiryErrors(values, site.inquiry);

  useLayoutEffect(() => {
    // What was typed before the scripts arrived wins over the stored draft.
    const typed = inquiryFields.map((field) => [field, controlOf(formRef.current, field)?.value]);
    updateDraft(Object.fromEntries(typed.filter(([, value]) => value)));
    // Fetched now, while the network is there and this deployment's files still are.
    loadApi().catch(() => undefined);
  }, [updateDraft]);

  function change(field: InquiryField, value: string): void {
    updateDraft({ [field]: value });
    if (status === "sent") setStatus("idle");
  }

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (status === "sending" || status === "sent") return;
    const faults = findFaults();
    const faulty = inquiryFields.find((field) => faults[field]);
    if (faulty) {
      // The message must be there when focus arrives, for a screen reader to read it.
      flushSync(() => setStatus("invalid"));
      return controlOf(formRef.current, faulty)?.focus();
    }
    if (!hasApi(site)) return setStatus("composed");
    setStatus("sending");
    const payload = inquiryPayload(values, site.inquiry, list);
    const hasArrived = await loadApi()
      .then(({ sendInquiry }) => sendInquiry(payload, site))
      .catch(() => false);
    setStatus(hasArrived ? "sent" : "failed");
    if (!hasArrived) return;
    updateDraft(emptyDraft);
    changeItems((all) => all.filter((item) => !items.includes(item)));
  }

  const mailto = inquiryMailto(site.contact.email, values, site.inquiry, list);
  return {
    formRef,
    values,
    errors: status === "invalid" ? findFaults() : {},
    status,
    mailto,
    change,
    submit,
  };
}
