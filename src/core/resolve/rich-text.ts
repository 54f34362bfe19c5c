import { limits } from "../limits.ts";
import {
  type Flavour,
  type MarkdownElement,
  type MarkdownNode,
  type ParsedMarkdown,
  parseMarkdown,
} from "../markdown/parse.ts";
import { normalizeReferences } from "../read/constants.ts";
import { isInJson, type JsonNode, placeOf, positionInText } from "../read/json-node.ts";
import type { Scope } from "./context.ts";
import { resolveLink } from "./links.ts";
import { markPlace } from "./marking.ts";
import type { TextPoint } from "../../model/content/place.ts";
import { plainText, type RichNode, type RichText } from "../../model/content/rich-text.ts";
import { decodeAddress } from "../../model/site/routes.ts";

/** What differs between the main language and a translation. */
interface Finishing {
  /** `offset` is where the paragraph, heading or cell around the words begins. */
  text(words: string, offset: number): string;
  link(link: MarkdownElement, offset: number): string | undefined;
  headingId(words: string): string | undefined;
}

function finishTree(tree: MarkdownNode[], flavour: Flavour, { text, link, headingId }: Finishing): RichText {
  // Only the order of heading levels counts, so that none can be skipped.
  const openHeadings: string[] = [];
  function finish(part: MarkdownNode, around: number): RichNode | RichText {
    if (typeof part === "string") return text(part, around).normalize("NFC").replace(/\r\n?/g, "\n");
    const { offset = around, ...element } = part;
    const children = part.children?.flatMap((child) => finish(child, part.tag === "a" ? around : offset));
    if (part.tag === "a") {
      const href = link(part, offset);
      // While what it leads to is off the site, its words stand alone.
      return href ? { tag: "a", href, children } : (children ?? []);
    }
    if (!/^h\d$/.test(part.tag)) return { ...element, children };
    while ((openHeadings.at(-1) ?? "") >= part.tag) openHeadings.pop();
    const id = headingId(plainText(children ?? []));
    return { tag: "heading", depth: openHeadings.push(part.tag) - 1, id, children };
  }
  const parts = tree.flatMap((part) => finish(part, 0));
  if (flavour === "markdown") return parts;
  return parts.flatMap((part, index) => [
    ...(index ? [" "] : []),
    ...(typeof part === "string" ? [part] : (part.children ?? [])),
  ]);
}

const linesBetween = ({ lines }: ParsedMarkdown, from: number, to: number): number =>
  lines.filter((start) => from <= start && start < to).length;

/**
 * Turns a Markdown text into its tree, with links checked and constants filled in.
 * Constants go in after parsing, so that a value such as "> 5" or "a_b" is never read as formatting.
 */
export function resolveRichText(node: JsonNode, flavour: Flavour, scope: Scope): RichText {
  const { context } = scope;
  const { problems, content, translator, isPreview } = context;
  const parsed = parseMarkdown(node.typed ?? "", flavour);

  for (const trap of parsed.traps.slice(0, limits.problemsPerFile + 1)) {
    const { index, isError, hint, escape } = trap;
    const advice = escape ? `${hint}: ${isInJson(node) ? "\\\\" : "\\"}${escape}` : hint;
    problems.add(isError ? "error" : "warning", positionInText(node, index), { ...trap, hint: advice });
  }

  const addresses = new Map<string | undefined, string | undefined>();
  const hrefOf = ({ href = "" }: MarkdownElement): string =>
    normalizeReferences(href.replace(/%7B%7B.*?%7D%7D/g, decodeAddress));
  function checkLink(link: MarkdownElement, offset: number): string | undefined {
    const href = content.constants.expand(hrefOf(link));
    const [at = offset] = parsed.links.find(({ whole }) => whole?.[0] === link.offset)?.address ?? [];
    // An unknown constant has been reported already.
    const address = href.includes("{{") ? undefined : resolveLink(href, positionInText(node, at), scope);
    addresses.set(hrefOf(link), address);
    return address;
  }

  const withPlace = (words: string, point: () => TextPoint): string =>
    isPreview && words.trim() ? markPlace(words, placeOf(node), context, point()) : words;
  const ids: string[] = [];
  const original = finishTree(parsed.tree, flavour, {
    text: (words, offset) =>
      withPlace(node.isFaulty ? words : content.constants.expand(words), () => ({
        line: linesBetween(parsed, 0, offset),
      })),
    link: checkLink,
    headingId: (words) => ids.at(ids.push(scope.ids.derive(words, "section")) - 1),
  });
  if (!translator) return original;

  const { markdown, paragraphs } = translator.markdown(node, flavour);
  const translated = parseMarkdown(markdown, flavour);
  // Addresses and anchors are the same in every language.
  return finishTree(translated.tree, flavour, {
    text(words, offset) {
      const paragraph = paragraphs.findLastIndex(({ start }) => start <= offset);
      const { start = 0, isTranslated = true } = paragraphs[paragraph] ?? {};
      const shown = isTranslated ? translator.expand(words) : translator.untranslated(words);
      return withPlace(shown, () => ({ paragraph, line: linesBetween(translated, start, offset) }));
    },
    link: (link) => addresses.get(hrefOf(link)),
    headingId: () => ids.shift(),
  });
}
