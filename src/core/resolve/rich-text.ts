import { plainText, type RichNode, type RichText } from "../../model/content/rich-text.ts";
import { decoded } from "../../model/site/routes.ts";
import { limits } from "../limits.ts";
import { isInJson, type JsonNode, positionInText } from "../read/json-node.ts";
import { translatedTree } from "../translate/rich-text.ts";
import { constantReference, tightened } from "../read/constants.ts";
import type { Scope } from "./context.ts";
import { resolveLink } from "./links.ts";
import type { Flavour } from "../markdown/dialect.ts";
import { parseMarkdown } from "../markdown/parse.ts";

/** Where a character of the tightened text stands in the typed one. */
function loosened(typed: string, index: number): number {
  let at = index;
  for (const { 0: whole, 1: name = "", index: start } of typed.matchAll(constantReference)) {
    if (start < at) at += whole.length - `{{${name}}}`.length;
  }
  return at;
}

interface Finishing {
  expand(text: string, isUntranslated: boolean): string;
  link(href: string): string | undefined;
  headingId(words: string): string | undefined;
}

const inOneForm = (text: string): string =>
  /^[ -~]*$/.test(text) ? text : text.normalize("NFC").replace(/\r\n?/g, "\n");

function finished(tree: RichText, flavour: Flavour, { expand, link, headingId }: Finishing): RichText {
  // Only the order of heading levels counts, so that none can be skipped.
  const openHeadings: string[] = [];
  function finish(part: RichNode, isUntranslated = false): RichNode | RichText {
    if (typeof part === "string") return inOneForm(expand(part, isUntranslated));
    const children = part.children?.flatMap((child) => finish(child, isUntranslated || Boolean(part.lang)));
    if (part.tag === "a") {
      const href = link(part.href ?? "");
      // While what it leads to is off the site, its words stand alone.
      return href ? { tag: "a", href, children } : (children ?? []);
    }
    if (!/^h\d$/.test(part.tag)) return { ...part, children };
    while ((openHeadings.at(-1) ?? "") >= part.tag) openHeadings.pop();
    const id = headingId(plainText(children ?? []));
    return { tag: "heading", depth: openHeadings.push(part.tag) - 1, id, children };
  }

  const parts = tree.flatMap((part) => finish(part));
  if (flavour === "markdown") return parts;
  return parts.flatMap((part, index) => [
    ...(index ? [" "] : []),
    ...(typeof part === "string" ? [part] : (part.children ?? [])),
  ]);
}

/**
 * Turns a Markdown text into its tree, with links checked and constants filled in.
 * Constants go in after parsing, so that a value such as "> 5" or "a_b" is never read as formatting.
 */
export function resolveRichText(node: JsonNode, flavour: Flavour, scope: Scope): RichText {
  const { problems, content, translator } = scope.context;
  const typed = node.typed ?? "";
  const { tree, traps } = parseMarkdown(tightened(typed), flavour);
  for (const { index, isError, message, hint, escape } of traps.slice(0, limits.problemsPerFile + 1)) {
    const advice = escape ? `${hint}: ${isInJson(node) ? "\\\\" : "\\"}${escape}` : hint;
    problems.add(isError ? "error" : "warning", positionInText(node, loosened(typed, index)), {
      message,
      hint: advice,
    });
  }

  let searchFrom = 0;
  function checkedLink(encoded: string): string | undefined {
    const href = encoded.replace(/%7B%7B.*?%7D%7D/g, decoded);
    const spellings = [`(${href}`, `(${decoded(href)}`, href.replace(/^(mailto:|http:\/\/)/, "")];
    const index = spellings.map((spelling) => typed.indexOf(spelling, searchFrom)).find((at) => at >= 0);
    searchFrom = index === undefined ? searchFrom : index + 1;
    const address = content.constants.expand(href);
    // An unknown constant has been reported already.
    return address.includes("{{") ? undefined : resolveLink(address, positionInText(node, searchFrom), scope);
  }

  const links = new Map<string, string | undefined>();
  const ids: string[] = [];
  const original = finished(tree, flavour, {
    expand: (text) => (node.isFaulty ? text : content.constants.expand(text)),
    link: (href) => links.set(href, checkedLink(href)).get(href),
    headingId: (words) => ids.at(ids.push(scope.ids.derive(words, "section")) - 1),
  });
  if (!translator) return original;
  // Addresses and anchors are the same in every language.
  return finished(translatedTree(node, flavour, translator), flavour, {
    expand: (text, isUntranslated) => (isUntranslated ? content.constants : translator).expand(text),
    link: (href) => links.get(href),
    headingId: () => ids.shift(),
  });
}
