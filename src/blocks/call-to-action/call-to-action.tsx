import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { Invitation } from "../../ui/invitation.tsx";
import { Section } from "../../ui/section.tsx";

export default function CallToAction({ block }: BlockProps<"call-to-action">): ReactNode {
  return (
    <Section block={block}>
      <Invitation {...block} />
    </Section>
  );
}
