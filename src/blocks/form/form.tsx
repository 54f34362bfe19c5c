import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useSite } from "../../engine/contexts.ts";
import { completeForm } from "../../model/inquiry/form.ts";
import { useAskableInView } from "../../ui/lab/askable.ts";
import { toQuotationItem } from "../../ui/lab/quotation.ts";
import { RequestForm } from "../../ui/lab/request-form.tsx";
import { Section } from "../../ui/section.tsx";

export default function OwnForm({ block }: BlockProps<"form">): ReactNode {
  const form = completeForm(block.form, useSite().inquiry);
  const askable = useAskableInView();
  const own = askable && toQuotationItem(askable);
  const title = block.title ?? block.form.title;
  return (
    <Section block={{ ...block, title }} isSplit>
      <RequestForm id={block.id} label={own ? `${title}: ${own.name}` : title} form={form} own={own} />
    </Section>
  );
}
