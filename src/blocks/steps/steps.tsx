import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { Section } from "../../ui/section.tsx";
import { StepList } from "../../ui/step-list.tsx";

export default function Steps({ block }: BlockProps<"steps">): ReactNode {
  return (
    <Section block={block} isSplit={block.layout === "list"}>
      <StepList steps={block.steps} layout={block.layout} />
    </Section>
  );
}
