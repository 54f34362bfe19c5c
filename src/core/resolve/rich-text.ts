import { plainText, type RichNode, type RichText } from "../../model/rich-text.ts";
import { decoded } from "../../model/routes.ts";
import { limits } from "../limits.ts";
import { isInJson, type JsonNode, placeInText } from "../read/json-node.ts";
import { constantReference } from "./constants.ts";
import type { Scope } from "./context.ts";
import { resolveLink } from "./links.ts";
import { type Flavour, parseMarkdown } from "./markdown.ts";

/** Closes up {{ a.b }}, whose spaces would end a link's address. */
const tightened = (text: string): string => text.replace(constantReference, "{{$1}}");

/** Where a character of the tightened text stands in the typed one. */
function loosened(typed: string, index: number): number {
  let at = index;
  for (const { 0: whole, 1: name = "", index: start } of typed.matchAll(constantReference)) {
    if (start < at) at += whole.length - `{{${name}}}`.length;
  }
  return at;
}

/**
 * Turns a Markdown text into its tree, with links checked and constants filled in.
 * Constants go in after parsing, so that a value such as "> 5" or "a_b" is never read as formatting.
 */
export function resolveRichText(node: JsonNode, flavour: Flavour, scope: Scope): RichText {
  const { problems, content } = scope.context;
  const typed = node.typed ?? "";
  const { tree, traps } = parseMarkdown(tightened(typed), flavour);
  for (const { index, isError, message, hint, escape } of traps.slice(0, limits.problemsPerFile + 1)) {
    const advice = escape ? `${hint}: ${isInJson(node) ? "\\\\" : "\\"}${escape}` : hint;
    problems.add(isError ? "error" : "warning", placeInText(node, loosened(typed, index)), {
      message,
      hint: advice,
    });
  }

  let searchFrom = 0;
  function link(encoded: string): string | undefined {
    const href = encoded.replace(/%7B%7B.*?%7D%7D/g, decoded);
    const spellings = [`(${href}`, `(${decoded(href)}`, href.replace(/^(mailto:|http:\/\/)/, "")];
    const index = spellings.map((spelling) => typed.indexOf(spelling, searchFrom)).find((at) => at >= 0);
    searchFrom = index === undefined ? searchFrom : index + 1;
    const address = content.constants.expand(href);
    // An unknown constant has been reported already.
    return address.includes("{{") ? undefined : resolveLink(address, placeInText(node, searchFrom), scope);
  }

  // Only the order of heading levels counts, so that none can be skipped.
  const openHeadings: string[] = [];
  function finish(part: RichNode): RichNode | RichText {
    if (typeof part === "string")
      return (node.isFaulty ? part : content.constants.expand(part)).normalize("NFC").replace(/\r\n?/g, "\n");
    const children = part.children?.flatMap(finish);
    if (part.tag === "a") {
      const href = link(part.href ?? "");
      // While what it leads to is off the site, its words stand alone.
      return href ? { tag: "a", href, children } : (children ?? []);
    }
    if (!/^h\d$/.test(part.tag)) return { ...part, children };
    while ((openHeadings.at(-1) ?? "") >= part.tag) openHeadings.pop();
    const id = scope.ids.derive(plainText(children ?? []), "section");
    return { tag: "heading", depth: openHeadings.push(part.tag) - 1, id, children };
  }

  const finished = tree.flatMap(finish);
  if (flavour === "markdown") return finished;
  return finished.flatMap((part, index) => [
    ...(index ? [" "] : []),
    ...(typeof part === "string" ? [part] : (part.children ?? [])),
  ]);
}
