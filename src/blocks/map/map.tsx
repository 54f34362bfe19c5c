import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { Link } from "../../ui/link.tsx";
import { InlineFrame, OnRequest } from "../../ui/on-request.tsx";
import { Section } from "../../ui/section.tsx";

export default function LocationMap({ block }: BlockProps<"map">): ReactNode {
  const { title, embed, showLabel, notice, picture, action } = block;
  return (
    <Section block={block}>
      <OnRequest url={embed} icon="map-pin" label={showLabel} notice={notice} picture={picture}>
        <InlineFrame url={embed} title={title ?? showLabel} />
      </OnRequest>
      {action && (
        <p>
          <Link href={action.link}>{action.label}</Link>
        </p>
      )}
    </Section>
  );
}
