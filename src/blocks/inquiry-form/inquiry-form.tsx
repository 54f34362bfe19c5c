import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { useSite } from "../../engine/contexts.ts";
import { elementIds } from "../../model/site/element-ids.ts";
import { inquiryForm } from "../../model/inquiry/form.ts";
import { itemsTitle } from "../../model/lab/tests.ts";
import { RequestForm } from "../../ui/lab/request-form.tsx";
import { Section } from "../../ui/section.tsx";

export default function InquiryForm({ block }: BlockProps<"inquiry-form">): ReactNode {
  const site = useSite();
  return (
    <Section block={block} isSplit>
      <span id={elementIds.form} className="visually-hidden" />
      <RequestForm id={block.id} label={block.title} form={inquiryForm(site.inquiry, itemsTitle(site))} />
    </Section>
  );
}
