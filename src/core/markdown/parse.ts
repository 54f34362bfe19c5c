import { LRUCache } from "lru-cache";
import type { Nodes as HtmlNode } from "hast";
import type { Nodes, PhrasingContent } from "mdast";
import { toHast } from "mdast-util-to-hast";
import type { RichText } from "../../model/content/rich-text.ts";
import { limits } from "../limits.ts";
import { correctBareAddresses } from "./bare-addresses.ts";
import { type Flavour, syntaxTreeOf } from "./dialect.ts";
import { limitPassed, tooDeep } from "./limits.ts";
import { type Trap, trapIn } from "./traps.ts";
import { footnoteTraps, frontMatterOf, layoutTrap } from "./pasted-layout.ts";

export interface ParsedMarkdown {
  tree: RichText;
  traps: Trap[];
}

// Most texts are bare paragraphs, and skip the parser.
const mayHaveFormatting = /[*_`~[\]<>#|\\&@\n\r]|www\.|:\/\/|\/n\/n|^\s*([-+]|\d+[.)]|$)/i;
const containers = new Set(["", "blockquote", "ol", "table", "tbody", "thead", "tr", "ul"]);

const nesting = new Set(["blockquote", "delete", "emphasis", "list", "strong"]);

const holdsPhrases = (node: Nodes): node is Extract<Nodes, { children: PhrasingContent[] }> =>
  ["delete", "emphasis", "heading", "paragraph", "strong", "tableCell"].includes(node.type);

/** HTML that was typed stays text. */
function toRichText(node: HtmlNode, parentTag: string): RichText {
  if (node.type === "root") return node.children.flatMap((child) => toRichText(child, ""));
  if (node.type !== "element")
    return "value" in node && !(node.value === "\n" && containers.has(parentTag)) ? [node.value] : [];
  const {
    tagName: tag,
    properties: { href, start, align },
  } = node;
  const element = {
    tag,
    href: typeof href === "string" ? href : undefined,
    start: typeof start === "number" ? start : undefined,
    align: typeof align === "string" ? align : undefined,
  };
  const children = node.children.flatMap((child) => toRichText(child, tag));
  return [children.length === 0 ? element : { ...element, children }];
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
  const root = syntaxTreeOf(source, flavour);
  inspect(root, 0);
  return { tree: toRichText(toHast(root, { allowDangerousHtml: true }), ""), traps };
}

const parsedBefore = new LRUCache<string, ParsedMarkdown>({
  maxSize: 5_000_000,
  sizeCalculation: (_parsed, key) => key.length,
});

/** Remembered, because embedded pages are resolved once per host, and the preview reloads on every save. */
export function parseMarkdown(source: string, flavour: Flavour): ParsedMarkdown {
  const key = `${flavour} ${source}`;
  const known = parsedBefore.get(key);
  if (known) return known;
  const parsed = parse(source, flavour);
  parsedBefore.set(key, parsed);
  return parsed;
}
