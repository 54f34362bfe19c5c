import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { Heading } from "../../engine/heading.tsx";
import { Subtext } from "../../ui/rich-text.tsx";
import { Section } from "../../ui/section.tsx";
import { TabSet } from "../../ui/tab-set.tsx";
import "./timeline.css";

export default function Timeline({ block }: BlockProps<"timeline">): ReactNode {
  const tabs = block.events.map(({ id, date, title, text }) => ({
    id,
    label: date,
    content: (
      <div className="timeline-event wrapping-row">
        <p className="timeline-date">{date}</p>
        <div>
          <Heading>{title}</Heading>
          <Subtext text={text} />
        </div>
      </div>
    ),
  }));
  return (
    <Section block={block}>
      <TabSet id={block.id} label={block.title} variant="timeline" tabs={tabs} />
    </Section>
  );
}
