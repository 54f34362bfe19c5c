import { useAtom } from "jotai";
import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useSite } from "../../engine/contexts.ts";
import { elementIds } from "../../model/site/element-ids.ts";
import { inquiryForm } from "../../model/inquiry/form.ts";
import { itemsTitle } from "../../model/lab/tests.ts";
import { isSameItem } from "../../model/inquiry/items.ts";
import { FormView } from "../../ui/live-form/form-view.tsx";
import { quotationAtom } from "../../ui/lab/quotation.ts";
import { Section } from "../../ui/section.tsx";
import { QuotationItems } from "./quotation-items.tsx";

export default function InquiryForm({ block }: BlockProps<"inquiry-form">): ReactNode {
  const site = useSite();
  const [items, changeItems] = useAtom(quotationAtom);
  const dropSent = (): void =>
    changeItems((all) => all.filter((item) => !items.some((sent) => isSameItem(sent, item))));
  return (
    <Section block={block} isSplit>
      <span id={elementIds.form} className="visually-hidden" />
      <FormView
        id={block.id}
        label={block.title}
        form={inquiryForm(site.inquiry, itemsTitle(site))}
        items={items}
        onArrival={dropSent}
      >
        <QuotationItems />
      </FormView>
    </Section>
  );
}
