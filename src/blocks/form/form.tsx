import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useSite } from "../../engine/contexts.ts";
import { Subject } from "../../form-markup/items.tsx";
import { completeForm } from "../../model/inquiry/form.ts";
import { FormView } from "../../ui/live-form/form-view.tsx";
import { useAskableInView } from "../../ui/lab/askable.ts";
import { toQuotationItem } from "../../ui/lab/quotation.ts";
import { Section } from "../../ui/section.tsx";

export default function OwnForm({ block }: BlockProps<"form">): ReactNode {
  const form = completeForm(block.form, useSite().inquiry);
  const askable = useAskableInView();
  const item = askable && toQuotationItem(askable);
  const title = block.title ?? block.form.title;
  return (
    <Section block={{ ...block, title }} isSplit>
      <FormView
        id={block.id}
        label={item ? `${title}: ${item.name}` : title}
        form={form}
        items={item ? [item] : []}
      >
        {item && <Subject title={form.itemsTitle} item={item} />}
      </FormView>
    </Section>
  );
}
