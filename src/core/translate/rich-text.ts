import { plainText, type RichNode, type RichText } from "../../model/content/rich-text.ts";
import type { JsonNode } from "../read/json-node.ts";
import { tightened } from "../read/constants.ts";
import type { Flavour } from "../markdown/dialect.ts";
import { parseMarkdown } from "../markdown/parse.ts";
import type { Translator } from "./translator.ts";

const isBlock = (node: RichNode): boolean =>
  typeof node !== "string" && /^(blockquote|h\d|li|[ou]l|p|table|tbody|t[dhr]|thead)$/.test(node.tag);

/** A text's tree in another language, with the paragraphs and constants that stand in marked as the main one's. */
export function translatedTree(node: JsonNode, flavour: Flavour, translator: Translator): RichText {
  const parsed = (markdown: string): RichText => parseMarkdown(tightened(markdown), flavour).tree;
  const { markdown, untranslated } = translator.markdown(node, flavour === "phrase");
  const words = untranslated.map((paragraph) => plainText(parsed(paragraph)));
  const inMain = (children: RichText): RichNode => ({ tag: "span", lang: translator.mainLanguage, children });
  function marked(part: RichNode): RichNode | RichText {
    if (typeof part === "string") {
      const pieces = part.split(/(\{\{[^{}]+\}\})/);
      const isUntranslated = (piece: string): boolean =>
        piece.startsWith("{{") && translator.lacksConstant(piece.slice(2, -2));
      return pieces.some(isUntranslated)
        ? pieces.map((piece) => (isUntranslated(piece) ? inMain([piece]) : piece))
        : part;
    }
    const { children } = part;
    if (!children) return part;
    const isWhole =
      isBlock(part) && !children.some(isBlock) && words.some((text) => text.includes(plainText(children)));
    return { ...part, children: isWhole ? [inMain(children)] : children.flatMap(marked) };
  }
  return parsed(markdown).flatMap(marked);
}
