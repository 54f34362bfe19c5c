import { plainText, type RichNode, type RichText } from "../../model/rich-text.ts";
import type { JsonNode } from "../read/json-node.ts";
import { tightened } from "../resolve/constants.ts";
import { type Flavour, parseMarkdown } from "../resolve/markdown.ts";
import type { Translator } from "./translator.ts";

const holdsBlocks = (nodes: RichText): boolean =>
  nodes.some(
    (node) =>
      typeof node !== "string" && /^(blockquote|h\d|li|[ou]l|p|table|tbody|t[dhr]|thead)$/.test(node.tag),
  );

/** A text's tree in another language, with the paragraphs that stand in marked as the main one's. */
export function translatedTree(node: JsonNode, flavour: Flavour, translator: Translator): RichText {
  const parsed = (markdown: string): RichText => parseMarkdown(tightened(markdown), flavour).tree;
  const { markdown, standIns } = translator.markdown(node, flavour === "phrase");
  const words = standIns.map((paragraph) => plainText(parsed(paragraph)));
  function marked(part: RichNode): RichNode {
    if (typeof part === "string" || !part.children) return part;
    const { children } = part;
    if (words.some((standIn) => standIn.includes(plainText(children))) && !holdsBlocks(children))
      return { ...part, children: [{ tag: "span", lang: translator.mainLanguage, children }] };
    return holdsBlocks(children) ? { ...part, children: children.map(marked) } : part;
  }
  return standIns.length > 0 ? parsed(markdown).map(marked) : parsed(markdown);
}
