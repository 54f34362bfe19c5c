import { formsOf, termOf, wordPattern } from "../model/site/search.ts";

/** A text in pieces, of which every second one is a matching word. */
export type MarkedText = string[];

const snippetLength = 140;
const leadLength = 40;

function matchesIn(text: string, terms: string[]): RegExpExecArray[] {
  const isMatch = (word: string): boolean => formsOf(word).some((part) => terms.includes(termOf(part)));
  return [...text.matchAll(wordPattern)].filter(([word]) => isMatch(word));
}

export function markMatches(text: string, terms: string[]): MarkedText {
  const edges = [0, ...matchesIn(text, terms).flatMap(({ index, 0: word }) => [index, index + word.length])];
  return edges.map((edge, at) => text.slice(edge, edges[at + 1]));
}

/** The words around the first match, from whichever text holds the most of the terms. */
export function snippet(texts: string[], terms: string[]): MarkedText {
  const termCount = (text: string): number =>
    new Set(matchesIn(text, terms).map(([word]) => termOf(word))).size;
  const [text = ""] = [...texts].sort((a, b) => termCount(b) - termCount(a));
  const first = matchesIn(text, terms)[0]?.index ?? 0;
  const start = first < leadLength ? 0 : text.lastIndexOf(" ", first - leadLength) + 1;
  const end = text.indexOf(" ", start + snippetLength);
  return markMatches(
    `${start > 0 ? "… " : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`,
    terms,
  );
}
