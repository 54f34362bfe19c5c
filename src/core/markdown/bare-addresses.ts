import type { Link, Nodes, PhrasingContent } from "mdast";
import { isBareLink } from "./links.ts";

/** Typographic punctuation is never part of an address, and neither is the plain kind just before it. */
const afterAddress = /[.,;:!?]*(?![ -~])[\p{P}\p{S}\p{Z}][^]*/u;

const textValue = (node: Nodes | undefined): string => (node?.type === "text" ? node.value : "");

/** The parser takes an address that is typed with no brackets for a link, but knows only ASCII around it. */
function correctBareLink(link: Link, before: string, after: string): PhrasingContent[] {
  const words = textValue(link.children[0]);
  // The parser's match was cut off by an accented letter, so it is only a part of the address.
  if (/[\p{L}\p{M}\p{N}]['’.-]?$/u.test(before.slice(-3)) && link.url.startsWith("mailto:"))
    return link.children;
  if (/^[.-]?[\p{L}\p{M}]/u.test(after)) return link.children;
  const rest = afterAddress.exec(words)?.[0];
  if (!rest) return [link];
  const address = { type: "text", value: words.slice(0, -rest.length) } as const;
  return [
    { ...link, url: link.url.slice(0, -rest.length), children: [address] },
    { type: "text", value: rest },
  ];
}

export function correctBareAddresses(children: PhrasingContent[], source: string): PhrasingContent[] {
  return children.flatMap((node, at) => {
    return node.type === "link" && isBareLink(node, source)
      ? correctBareLink(node, textValue(children[at - 1]), textValue(children[at + 1]))
      : node;
  });
}
