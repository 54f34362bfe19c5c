import type { ReactNode } from "react";
import { createElement } from "../engine/jsx-runtime.ts";
import { Heading, UnderHeading } from "../engine/heading.tsx";
import { plainText, type RichNode, type RichText } from "../model/content/rich-text.ts";
import { Aliases } from "./aliases.tsx";
import { Link } from "./link.tsx";
import { FittedTable } from "./fitted-table.tsx";

const childrenOf = (node?: RichNode): RichText => (typeof node === "object" && node.children) || [];

/** `columns` are the headings of the table that the nodes are in. */
const renderAll = (nodes: RichText, columns?: string[]): ReactNode[] =>
  nodes.map((node, key) => renderNode(node, key, columns));

function renderNode(node: RichNode, key: number, columns: string[] = []): ReactNode {
  if (typeof node === "string") return node;
  const { tag, href = "", id, depth, start, align } = node;
  if (tag === "table") {
    const [head] = childrenOf(node);
    const headings = childrenOf(childrenOf(head)[0]).map((cell) => plainText(childrenOf(cell)));
    return (
      <FittedTable key={key} columnCount={headings.length}>
        {renderAll(childrenOf(node), headings)}
      </FittedTable>
    );
  }
  const children = node.children && renderAll(node.children, columns);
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
  return createElement(
    tag,
    {
      key,
      start,
      "data-align": align,
      scope: tag === "th" ? "col" : undefined,
      "data-column": tag === "td" && key > 0 ? columns[key] : undefined,
    },
    children,
  );
}

/** One line of formatted text, for use inside another element. */
export function Phrase({ text }: { text: RichText }): ReactNode {
  return <>{renderAll(text)}</>;
}

interface ProseProps {
  text?: RichText;
  className?: string;
}

export function Prose({ text, className }: ProseProps): ReactNode {
  return text && <div className={className ? `prose ${className}` : "prose"}>{renderAll(text)}</div>;
}

/** Running text that follows a heading, so that its own headings are one level down. */
export function Subtext(props: ProseProps): ReactNode {
  return (
    <UnderHeading>
      <Prose {...props} />
    </UnderHeading>
  );
}
