import type { ReactNode } from "react";
import type { BlockProps } from "../../engine/blocks.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Prose } from "../../ui/rich-text.tsx";
import { Section } from "../../ui/section.tsx";
import "./note.css";

export default function Note({ block }: BlockProps<"note">): ReactNode {
  const { kind = "info", heading, text } = block;
  return (
    <Section block={block}>
      <div className={kind === "info" ? "note" : "note light"} role="note" data-kind={kind}>
        <Icon icon={kind === "info" ? "info" : "triangle-alert"} />
        <div>
          {heading && <p className="card-title">{heading}</p>}
          <Prose text={text} />
        </div>
      </div>
    </Section>
  );
}
