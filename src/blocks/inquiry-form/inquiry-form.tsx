import type { ReactNode } from "react";
import { hasApi, inquiryAddress, isRelative } from "../../client/api-addresses.ts";
import type { BlockProps } from "../../engine/blocks.tsx";
import { usePage, useSite } from "../../engine/contexts.ts";
import { elementIds } from "../../model/element-ids.ts";
import { inquiryFields } from "../../model/inquiry.ts";
import { Section } from "../../ui/section.tsx";
import { Field } from "./field.tsx";
import { Outcome } from "./outcome.tsx";
import { QuotationItems } from "../../ui/lab/quotation-items.tsx";
import { useInquiry } from "./use-inquiry.ts";
import "./inquiry-form.css";

export default function InquiryForm({ block }: BlockProps<"inquiry-form">): ReactNode {
  const site = useSite();
  const { route } = usePage();
  const { formRef, values, errors, status, mailto, canSubmit, change, submit } = useInquiry();
  const wording = site.inquiry;
  // Only the bundled server takes a form that is posted without scripts. Elsewhere, that visitor is given e-mail.
  const action = hasApi(site) && isRelative(site.api.base) ? inquiryAddress(site) : undefined;
  return (
    <Section block={block} isSplit>
      <span id={elementIds.form} className="visually-hidden" />
      <form
        ref={formRef}
        className={action ? "inquiry-form card" : "inquiry-form card needs-script"}
        aria-label={block.title}
        data-inquiry=""
        method="post"
        action={action}
        noValidate
        onSubmit={submit}
      >
        <QuotationItems />
        <p className="fine-print">{wording.required}</p>
        <input type="hidden" name="page" value={route} />
        {inquiryFields.map((field) => (
          <Field
            key={field}
            id={`${block.id}_${field}`}
            field={field}
            value={values[field]}
            error={errors[field]}
            isLocked={status === "sending"}
            onChange={change}
          />
        ))}
        <Outcome status={status} mailto={mailto} />
        {canSubmit && (
          <button type="submit" className="button" aria-disabled={status === "sending" || undefined}>
            {status === "sending" ? wording.sending : wording.submit}
          </button>
        )}
      </form>
      {!action && (
        <p className="without-script">
          <a href={mailto}>{wording.byEmail}</a>
        </p>
      )}
    </Section>
  );
}
