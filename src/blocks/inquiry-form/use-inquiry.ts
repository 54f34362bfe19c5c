import { useAtom, useAtomValue, useStore } from "jotai";
import { type RefObject, type SyntheticEvent, useEffect, useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { hasApi } from "../../client/api-addresses.ts";
import { draftAtom } from "../../client/draft.ts";
import { quotationAtom } from "../../ui/lab/quotation.ts";
import { usePage, useSite } from "../../engine/contexts.ts";
import {
  type InquiryErrors,
  inquiryErrors,
  type InquiryField,
  inquiryFields,
  inquiryMailto,
  type InquiryValues,
} from "../../model/inquiry.ts";
import { enterFormAtom, leaveFormAtom, loadApi, sendAtom, type Status, statusAtom } from "./sending.ts";

interface Inquiry {
  formRef: RefObject<HTMLFormElement | null>;
  values: InquiryValues;
  errors: InquiryErrors;
  status: Status;
  mailto: string;
  /** False while the thanks stands in place of the button. */
  canSubmit: boolean;
  change(field: InquiryField, value: string): void;
  submit(event: SyntheticEvent): void;
}

function controlOf(form: HTMLFormElement | null, field: InquiryField): HTMLInputElement | null | undefined {
  return form?.querySelector<HTMLInputElement>(`[name="${field}"]`);
}

export function useInquiry(): Inquiry {
  const site = useSite();
  const formRef = useRef<HTMLFormElement>(null);
  const [values, updateDraft] = useAtom(draftAtom);
  const items = useAtomValue(quotationAtom);
  const [status, setStatus] = useAtom(statusAtom);
  const store = useStore();
  const { route } = usePage();
  const canSubmit = status !== "sent" || items.length > 0;
  const list = { title: site.labels.quotation.title, items };

  useLayoutEffect(() => {
    // What was typed before the scripts arrived wins over the stored draft.
    const typed = inquiryFields.map((field) => [field, controlOf(formRef.current, field)?.value]);
    store.set(enterFormAtom);
    updateDraft(Object.fromEntries(typed.filter(([, value]) => value)));
    // Fetched now, while the network is there and this deployment's files still are.
    loadApi().catch(() => undefined);
    return () => store.set(leaveFormAtom);
  }, [store, updateDraft]);

  // A changed list is the start of another inquiry, as typing is.
  useEffect(
    () => store.sub(quotationAtom, () => store.set(statusAtom, (now) => (now === "sent" ? "idle" : now))),
    [store],
  );

  function change(field: InquiryField, value: string): void {
    updateDraft({ [field]: value });
    if (status === "sent") setStatus("idle");
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (status === "sending" || !canSubmit) return;
    // From the store: a press from before the scripts came is repeated before the typed words have been drawn.
    const faults = inquiryErrors(store.get(draftAtom), site.inquiry);
    const faulty = inquiryFields.find((field) => faults[field]);
    if (faulty) {
      // The message must be there when focus arrives, for a screen reader to read it.
      flushSync(() => setStatus("invalid"));
      return controlOf(formRef.current, faulty)?.focus();
    }
    if (hasApi(site)) void store.set(sendAtom, site, route);
    else setStatus("composed");
  }

  const mailto = inquiryMailto(site.contact.email, values, site.inquiry, list);
  return {
    formRef,
    values,
    errors: status === "invalid" ? inquiryErrors(values, site.inquiry) : {},
    status,
    mailto,
    canSubmit,
    change,
    submit,
  };
}
