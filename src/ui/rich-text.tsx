import type { ReactNode } from "react";
import { createElement } from "../engine/jsx-runtime.ts";
import { Heading, UnderHeading } from "../engine/heading.tsx";
import type { RichNode, RichText } from "../model/content/rich-text.ts";
import { Aliases } from "./aliases.tsx";
import { Link } from "./link.tsx";
import { SideScroll } from "./side-scroll.tsx";

function renderNode(node: RichNode, key: number): ReactNode {
  if (typeof node === "string") return node;
  const { tag, href = "", id, depth, start, align } = node;
  const children = node.children?.map(renderNode);
  if (tag === "a")
    return (
      <Link key={key} href={href}>
        {children}
      </Link>
    );
  if (tag === "heading")
    return (
      <Heading key={key} id={id} below={depth}>
        <Aliases of={id} />
        {children}
      </Heading>
    );
  if (tag === "table")
    return (
      <SideScroll key={key}>
        <table>{children}</table>
      </SideScroll>
    );
  return createElement(
    tag,
    { key, start, "data-align": align, scope: tag === "th" ? "col" : undefined },
    children,
  );
}

/** One line of formatted text, for use inside another element. */
export function Phrase({ text }: { text: RichText }): ReactNode {
  return <>{text.map(renderNode)}</>;
}

interface ProseProps {
  text?: RichText;
  className?: string;
}

export function Prose({ text, className }: ProseProps): ReactNode {
  return text && <div className={className ? `prose ${className}` : "prose"}>{text.map(renderNode)}</div>;
}

/** Running text that follows a heading, so that its own headings are one level down. */
export function Subtext(props: ProseProps): ReactNode {
  return (
    <UnderHeading>
      <Prose {...props} />
    </UnderHeading>
  );
}
