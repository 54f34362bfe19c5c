// Merges Markdown by its paragraphs, and a list or a table in it by its lines.
import { lineEndOf } from "../json-text/layout.ts";
import { inParagraphs } from "../translate/texts.ts";
import { alignLists } from "./align.ts";
import { confirmIfUnclear, type ListVersions, type MergedEntry, mergeEntries } from "./lists.ts";
import { linesOfParagraph, traitsOfText } from "./traits.ts";
import { type Ask, mapVersions, mergeWhole, type Texts, unopposedSide } from "./versions.ts";

function mergePieces(
  texts: Texts,
  split: (text: string) => string[],
  join: (pieces: MergedEntry[]) => string,
  mergeEntry: ListVersions["mergeEntry"],
  ask: Ask,
): string | undefined {
  const entries = mapVersions(texts, (text) => (text ? split(text) : []));
  const traits = mapVersions(entries, (pieces) => pieces.map(traitsOfText));
  const alignment = alignLists(traits);
  // A piece of a text has no place of its own.
  const pieces = mergeEntries({ entries, traits, read: (text) => text, mergeEntry }, alignment, (question) =>
    ask({ ...question, path: [] }),
  );
  return confirmIfUnclear(alignment, texts, join(pieces), ask);
}

export function mergeLines(texts: Texts, split: (text: string) => string[], ask: Ask): string | undefined {
  const join = (lines: MergedEntry[]): string =>
    lines.map(({ text }) => text).join(lineEndOf(texts.theirs ?? ""));
  return mergePieces(texts, split, join, mergeWhole, ask);
}

/** What gives a paragraph's lines their meaning: a table's headings, or a list's numbers. */
const structureOf = (paragraph = ""): string =>
  paragraph.startsWith("|")
    ? (linesOfParagraph(paragraph)[0] ?? "")
    : (paragraph.match(/^\d+[.)] /gm)?.join() ?? "");

function mergeParagraph(texts: Texts, ask: Ask): string | undefined {
  const { base, mine, theirs } = mapVersions(texts, structureOf);
  const hasOneFrame = base === mine && base === theirs;
  return hasOneFrame && !unopposedSide(texts)
    ? mergeLines(texts, linesOfParagraph, ask)
    : mergeWhole(texts, ask);
}

export function mergeMarkdown(texts: Texts, ask: Ask): string | undefined {
  const { theirs = "" } = texts;
  const theirParts = inParagraphs(theirs.trimEnd());
  const gapBefore = ({ slot }: MergedEntry): string =>
    theirParts[2 * (slot.theirs ?? 0) - 1] ?? lineEndOf(theirs).repeat(2);
  return mergePieces(
    texts,
    (text) => inParagraphs(text.trimEnd()).filter((_, index) => index % 2 === 0),
    (paragraphs) =>
      paragraphs.map((each, index) => (index ? gapBefore(each) : "") + each.text).join("") +
      theirs.slice(theirs.trimEnd().length),
    mergeParagraph,
    ask,
  );
}
