// The Markdown that the site reads, for the check and for the editor alike.
import type { Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmAutolinkLiteralFromMarkdown } from "mdast-util-gfm-autolink-literal";
import { gfmStrikethroughFromMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmAutolinkLiteral } from "micromark-extension-gfm-autolink-literal";
import { gfmStrikethrough } from "micromark-extension-gfm-strikethrough";
import { gfmTable } from "micromark-extension-gfm-table";

/** A phrase is one line: it has bold, italics and links, and no lists, headings or tables. */
export type Flavour = "markdown" | "phrase";

// Editors indent by accident.
const neverWanted = ["codeIndented", "htmlFlow"];
const blockLevel =
  "blockQuote codeFenced definition headingAtx list setextUnderline table thematicBreak".split(" ");

/** GitHub's additions. Each slows the parser at every word, so it is used only on a text that has its sign. */
const additions = [
  { sign: /@|www\.|:\/\/|&\S+;|\\/i, syntax: gfmAutolinkLiteral(), tree: gfmAutolinkLiteralFromMarkdown() },
  { sign: /~~/, syntax: gfmStrikethrough({ singleTilde: false }), tree: gfmStrikethroughFromMarkdown() },
  { sign: /\||:-|-:/, syntax: gfmTable(), tree: gfmTableFromMarkdown() },
];

export function syntaxTreeOf(source: string, flavour: Flavour): Root {
  const needed = additions.filter(({ sign }) => sign.test(source));
  const disable = { null: flavour === "phrase" ? [...neverWanted, ...blockLevel] : neverWanted };
  return fromMarkdown(source, {
    extensions: [...needed.map(({ syntax }) => syntax), { disable }],
    mdastExtensions: needed.map(({ tree }) => tree),
  });
}
