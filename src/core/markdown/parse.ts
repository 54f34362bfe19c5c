// The one way from Markdown to a tree, for the site and for the editor alike.
import { LRUCache } from "lru-cache";
import type { Nodes, PhrasingContent, Root } from "mdast";
import { Children, isValidElement, type ReactNode } from "react";
import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";
import type {} from "remark-parse";
import { type Processor, unified } from "unified";
import { limits } from "../limits.ts";
import { correctBareAddresses } from "./bare-addresses.ts";
import { limitPassed, tooDeep } from "./limits.ts";
import { linksAmong, type MarkdownLink } from "./links.ts";
import { footnoteTraps, frontMatterOf, layoutTrap } from "./pasted-layout.ts";
import { plainLine } from "./plain-line.ts";
import { startOffsetOf, type Trap, trapIn } from "./traps.ts";
import { constantReference } from "../read/constants.ts";
import type { RichElement } from "../../model/content/rich-text.ts";

/** A phrase is one line: it has bold, italics and links, and no lists, headings or tables. */
export type Flavour = "markdown" | "phrase";

export const flavourOfKind = (kind?: string): Flavour | undefined =>
  kind === "markdown" || kind === "phrase" ? kind : undefined;

/** As in a page, but with its constants and links still as they were typed. */
export interface MarkdownElement extends RichElement {
  children?: MarkdownNode[];
  /** Where a link or a block begins in the text. */
  offset?: number;
}

export type MarkdownNode = string | MarkdownElement;

export interface ParsedMarkdown {
  tree: MarkdownNode[];
  traps: Trap[];
  links: MarkdownLink[];
  /** Where each paragraph, heading and cell begins. */
  lines: number[];
}

// Editors indent by accident, and a page has no footnotes or tick boxes.
const neverWanted =
  "codeIndented htmlFlow gfmFootnoteCall gfmFootnoteDefinition gfmPotentialFootnoteCall tasklistCheck".split(
    " ",
  );
const blockLevel =
  "blockQuote codeFenced definition headingAtx list setextUnderline table thematicBreak".split(" ");

// react-markdown sets its plugins up anew for each text, so this one's extensions are taken from it once.
const { micromarkExtensions: gfmSyntax = [], fromMarkdownExtensions } = unified()
  .use(remarkGfm, { singleTilde: false })
  .freeze()
  .data();

const containers = new Set(["", "blockquote", "ol", "table", "tbody", "thead", "tr", "ul"]);
const nesting = new Set(["blockquote", "delete", "emphasis", "list", "strong"]);
const lineTypes = new Set(["heading", "paragraph", "tableCell"]);
const placedTypes = new Set([...lineTypes, "code", "link", "linkReference", "listItem"]);

const holdsPhrases = (node: Nodes): node is Extract<Nodes, { children: PhrasingContent[] }> =>
  lineTypes.has(node.type) || ["delete", "emphasis", "strong"].includes(node.type);

interface ElementProps {
  children?: ReactNode;
  href?: string;
  start?: number;
  style?: { textAlign?: string };
  "data-offset"?: number;
}

function toPlainTree(nodes: ReactNode, parentTag = ""): MarkdownNode[] {
  return Children.toArray(nodes).flatMap((node): MarkdownNode[] => {
    if (!isValidElement<ElementProps>(node))
      return typeof node !== "string" || (node === "\n" && containers.has(parentTag)) ? [] : [node];
    const { type: tag, props } = node;
    if (typeof tag !== "string") return toPlainTree(props.children);
    const { href, start, style, "data-offset": offset } = props;
    const children = toPlainTree(props.children, tag);
    return [{ tag, href, start, align: style?.textAlign, offset, ...(children.length > 0 && { children }) }];
  });
}

/** The space in {{ a.b }} would end a link's address. A no-break space does not, and moves no offset. */
const withUnbrokenConstants = (text: string): string =>
  text.replace(constantReference, (reference) => reference.replace(/\s/g, "\u00a0"));

/** `syntax` is missing for a text that is past a limit. */
export function readMarkdown(typed: string, flavour: Flavour): ParsedMarkdown & { syntax?: Root } {
  const source = withUnbrokenConstants(typed);
  const refused = limitPassed(source, flavour === "markdown");
  if (refused) return { tree: [], traps: [refused], links: [], lines: [] };

  const settings = frontMatterOf(source);
  const traps = [...settings.traps, ...footnoteTraps(source)];
  const nodes: Nodes[] = [];
  let syntax: Root | undefined;
  function inspect(node: Nodes, depth: number): void {
    nodes.push(node);
    const isLaidOut = node.type === "paragraph" && flavour === "markdown";
    const trap = isLaidOut ? layoutTrap(node, source) : trapIn(node, source);
    if (trap && (trap.isError || trap.index >= settings.length)) traps.push(trap);
    if (placedTypes.has(node.type)) node.data = { hProperties: { dataOffset: node.position?.start.offset } };
    if (!("children" in node)) return;
    if (depth > limits.markdownDepth) {
      node.children = [];
      traps.push(tooDeep(0));
    }
    if (holdsPhrases(node)) node.children = correctBareAddresses(node.children, source);
    for (const child of node.children) inspect(child, depth + Number(nesting.has(child.type)));
  }
  function dialect(this: Processor): (root: Root) => void {
    const disable = { null: flavour === "phrase" ? [...neverWanted, ...blockLevel] : neverWanted };
    this.data({ micromarkExtensions: [...gfmSyntax, { disable }], fromMarkdownExtensions });
    const plain = plainLine(source);
    if (plain) this.parser = () => plain;
    return (root) => inspect((syntax = root), 0);
  }
  const elements = Markdown({
    children: source,
    remarkPlugins: [dialect],
    // The resolver checks each address, and says why it refuses one.
    urlTransform: (address) => address,
  });
  const lines = nodes.filter(({ type }) => lineTypes.has(type)).map(startOffsetOf);
  return { tree: toPlainTree(elements), traps, links: linksAmong(nodes, source), lines, syntax };
}

const parsedBefore = new LRUCache<string, ParsedMarkdown>({
  maxSize: 5_000_000,
  sizeCalculation: (_parsed, key) => key.length,
});

/** Cached, because an embedded page is resolved once for each host, and the preview loads again on every change. */
export function parseMarkdown(typed: string, flavour: Flavour): ParsedMarkdown {
  const key = `${flavour} ${typed}`;
  const known = parsedBefore.get(key);
  if (known) return known;
  const { syntax: _tooLargeToKeep, ...parsed } = readMarkdown(typed, flavour);
  parsedBefore.set(key, parsed);
  return parsed;
}

/** The one reader of links in a text. There is none without one of these signs. */
export const linksIn = (text: string): MarkdownLink[] =>
  /[\]@]|<\S+:|:\/\/|www\./i.test(text) ? parseMarkdown(text, "markdown").links : [];
