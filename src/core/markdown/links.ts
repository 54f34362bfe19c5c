// Where the links of a parsed text stand, so that an edit can change one and leave every other character alone.
import type { Nodes } from "mdast";
import { startOffsetOf } from "./traps.ts";
import { normalizeReferences } from "../read/constants.ts";

type Span = [start: number, end: number];

export interface MarkdownLink {
  /** The link's target. For a bare address, it is the address as it was typed. */
  href: string;
  /** The spans of the link and of its parts. A bare address has none of the three. */
  whole?: Span;
  /** A definition, as in [name]: /page, has none. */
  words?: Span;
  /** A link that refers to a definition, as in [words][name], has none. */
  address?: Span;
}

const endOffsetOf = (node: Nodes): number => node.position?.end.offset ?? 0;

export const isBareLink = (node: Nodes, source: string): boolean =>
  node.type === "link" && !/[[<]/.test(source.charAt(node.position?.start.offset ?? -1));

/** The parser has decided what is a link. This only finds its address, which follows the bracket at `from`. */
function addressSpan(source: string, from: number, to: number): Span {
  const [whole = "", address = ""] = /^\][(:]\s*(<[^\n]*?>|[^ \t\r\n]*)/.exec(source.slice(from, to)) ?? [];
  return [from + whole.length - address.length, from + whole.length];
}

/** `nodes` are all of a text's, in reading order. */
export function linksAmong(nodes: Nodes[], source: string): MarkdownLink[] {
  const definitions = nodes.filter((node) => node.type === "definition");
  return nodes.flatMap((node): MarkdownLink[] => {
    const [start, end] = [startOffsetOf(node), endOffsetOf(node)];
    if (node.type === "definition") {
      const bracket = start + source.slice(start).search(/(?<!\\)\]/);
      const address = addressSpan(source, bracket, end);
      return [{ href: normalizeReferences(node.url), whole: [start, end], address }];
    }
    if (node.type !== "link" && node.type !== "linkReference") return [];
    const last = node.children.at(-1);
    if (!node.position || source[start] !== "[") return last?.type === "text" ? [{ href: last.value }] : [];
    const bracket = source.indexOf("]", last ? endOffsetOf(last) : start);
    const url =
      "url" in node ? node.url : definitions.find(({ identifier }) => identifier === node.identifier)?.url;
    const address = "url" in node ? addressSpan(source, bracket, end - 1) : undefined;
    return [
      { href: normalizeReferences(url ?? ""), whole: [start, end], words: [start + 1, bracket], address },
    ];
  });
}

/** Replaces the spans for which `change` gives a text. They must be in order. */
function withSpans(text: string, changes: [Span | undefined, string | undefined][]): string {
  return changes.reduceRight(
    (all, [span, words]) =>
      span && words !== undefined ? all.slice(0, span[0]) + words + all.slice(span[1]) : all,
    text,
  );
}

/** Gives links another address. Where `change` gives none, the link stays as it was typed. */
export const withAddresses = (
  text: string,
  links: MarkdownLink[],
  change: (link: MarkdownLink) => string | undefined,
): string =>
  withSpans(
    text,
    links.map((link) => [link.address, link.address && change(link)]),
  );

/** Leaves only the words of these links, and nothing of a definition. */
export const withoutLinks = (text: string, links: MarkdownLink[]): string =>
  withSpans(
    text,
    links.map(({ whole, words }) => [whole, words ? text.slice(...words) : ""]),
  );
