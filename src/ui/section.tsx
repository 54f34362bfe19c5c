import type { ReactNode } from "react";
import { Heading, UnderHeading } from "../engine/heading.tsx";
import type { RichText } from "../model/content/rich-text.ts";
import { Aliases } from "./aliases.tsx";
import { Prose } from "./rich-text.tsx";
import "./section.css";

export interface SectionFields {
  id: string;
  title?: string;
  intro?: RichText;
  tone?: string;
  maxWidth?: number;
}

interface Props {
  block: SectionFields;
  /** With room to spare, the title stands beside the content instead of above it. */
  isSplit?: boolean;
  /** A picture or the like, beside both title and content. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** The frame that most blocks share: address, background, width, title and introduction. */
export function Section({ block, isSplit, aside, className, children }: Props): ReactNode {
  const { id, title, intro, tone, maxWidth } = block;
  const hasHead = Boolean(title ?? intro);
  const layout = aside ? "aside" : isSplit && hasHead ? "split" : undefined;
  return (
    <div
      id={id}
      className={className ? `block ${className}` : "block"}
      data-tone={tone === "plain" ? undefined : tone}
    >
      <Aliases of={id} />
      <div className="block-body" data-max-width={maxWidth} data-layout={layout}>
        {hasHead && (
          <div className="block-head">
            {title && <Heading>{title}</Heading>}
            <UnderHeading when={Boolean(title)}>
              <Prose text={intro} />
            </UnderHeading>
          </div>
        )}
        <div className="block-content">
          <UnderHeading when={Boolean(title)}>{children}</UnderHeading>
        </div>
        {aside}
      </div>
    </div>
  );
}
