import { LRUCache } from "lru-cache";
import type { Nodes, PhrasingContent, Root } from "mdast";
import { Children, isValidElement, type ReactNode } from "react";
import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";
import type {} from "remark-parse";
import type { Processor } from "unified";
import type { RichElement, RichText } from "../../model/rich-text.ts";
import { limits } from "../limits.ts";
import { correctBareAddresses } from "./bare-addresses.ts";
import { limitPassed, tooDeep } from "./markdown-limits.ts";
import { type Trap, trapIn } from "./markdown-traps.ts";
import { footnoteTraps, frontMatterOf, layoutTrap } from "./pasted-layout.ts";

/** A phrase is one line: it has bold, italics and links, and no lists, headings or tables. */
export type Flavour = "markdown" | "phrase";

export interface ParsedMarkdown {
  tree: RichText;
  traps: Trap[];
}

// Editors indent by accident, and the site has no use for footnotes or tick boxes.
const neverWanted = [
  "codeIndented",
  "gfmFootnoteCall",
  "gfmFootnoteDefinition",
  "gfmPotentialFootnoteCall",
  "htmlFlow",
  "tasklistCheck",
];
const blockLevel = [
  "blockQuote",
  "codeFenced",
  "definition",
  "headingAtx",
  "list",
  "setextUnderline",
  "table",
  "thematicBreak",
];

// Most texts are bare paragraphs, and skip the parser.
const mayHaveFormatting = /[*_`~[\]<>#|\\&@\n\r]|www\.|:\/\/|\/n\/n|^\s*([-+]|\d+[.)]|$)/i;
const containers = new Set(["blockquote", "ol", "table", "tbody", "thead", "tr", "ul"]);

const nesting = new Set(["blockquote", "delete", "emphasis", "list", "strong"]);

const holdsPhrases = (node: Nodes): node is Extract<Nodes, { children: PhrasingContent[] }> =>
  ["delete", "emphasis", "heading", "paragraph", "strong", "tableCell"].includes(node.type);

type ElementProps = Pick<RichElement, "href" | "start"> & {
  children?: ReactNode;
  style?: { textAlign?: string };
};

function toRichText(nodes: ReactNode, parentTag: string): RichText {
  return Children.toArray(nodes).flatMap((node): RichText => {
    if (typeof node === "string") return node === "\n" && containers.has(parentTag) ? [] : [node];
    if (!isValidElement<ElementProps>(node)) return [];
    const { children, href, start, style } = node.props;
    if (typeof node.type !== "string") return toRichText(children, parentTag);
    const element: RichElement = { tag: node.type, href, start, align: style?.textAlign };
    return [children === undefined ? element : { ...element, children: toRichText(children, node.type) }];
  });
}

function parse(source: string, flavour: Flavour): ParsedMarkdown {
  const refused = limitPassed(source, flavour === "markdown");
  if (refused) return { tree: [], traps: [refused] };
  const paragraphs = source.split("\n\n");
  if (!paragraphs.some((paragraph) => mayHaveFormatting.test(paragraph))) {
    return { tree: paragraphs.map((paragraph) => ({ tag: "p", children: [paragraph.trim()] })), traps: [] };
  }

  const settings = frontMatterOf(source);
  const traps = [...settings.traps, ...footnoteTraps(source)];
  function inspect(node: Nodes, depth: number): void {
    const isLaidOut = node.type === "paragraph" && flavour === "markdown";
    const trap = isLaidOut ? layoutTrap(node, source) : trapIn(node, source);
    if (trap && (trap.isError || trap.index >= settings.length)) traps.push(trap);
    if (!("children" in node)) return;
    if (depth > limits.markdownDepth) {
      node.children = [];
      traps.push(tooDeep(0));
    }
    if (holdsPhrases(node)) node.children = correctBareAddresses(node.children, source);
    for (const child of node.children) inspect(child, depth + Number(nesting.has(child.type)));
  }
  function siteDialect(this: Processor): (root: Root) => void {
    const disabled = flavour === "phrase" ? [...neverWanted, ...blockLevel] : neverWanted;
    (this.data().micromarkExtensions ??= []).push({ disable: { null: disabled } });
    return (root) => inspect(root, 0);
  }
  const elements = Markdown({
    children: source,
    remarkPlugins: [[remarkGfm, { singleTilde: false }], siteDialect],
    // Links are checked afterwards, with a message. The default would silently empty tel: ones.
    urlTransform: (url) => url,
  });
  return { tree: toRichText(elements, "").filter((node) => node !== "\n"), traps };
}

const parsedBefore = new LRUCache<string, ParsedMarkdown>({
  maxSize: 5_000_000,
  sizeCalculation: (_parsed, key) => key.length,
});

/** Remembered, because embedded pages are resolved once per host, and the preview reloads on every save. */
export function parseMarkdown(source: string, flavour: Flavour): ParsedMarkdown {
  const key = `${flavour} ${source}`;
  const parsed = parsedBefore.get(key) ?? parse(source, flavour);
  parsedBefore.set(key, parsed);
  return parsed;
}
