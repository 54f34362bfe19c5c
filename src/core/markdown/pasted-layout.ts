// Layout that other programs understand, and that Markdown here would show as typed or run together.
import type { Nodes } from "mdast";
import { startOffsetOf, type Trap, typedOf } from "./traps.ts";

const frontMatter =
  /^\s*(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?:#.*[\r\n]+)*["\w-]+ ?[:=][^]*?[\r\n](?:\1|\.\.\.)(?=\s|$)/;

/** The length of the settings that another program would read at the top of a text, and the warning about them. */
export function frontMatterOf(source: string): { length: number; traps: Trap[] } {
  const length = frontMatter.exec(source)?.[0].length ?? 0;
  const message = "Settings between lines of --- are not read here, and would be shown as a heading.";
  const hint = "Delete them. The title and description stand in the page's own file.";
  return { length, traps: length > 0 ? [{ index: 0, message, hint }] : [] };
}

/** One warning for a whole text, since a footnote has its mark twice. */
export function footnoteTraps(source: string): Trap[] {
  const index = source.search(/(?<!\\)(?:\[\^[^\s\]]+\](?!\()|\^\[[^\]\n]+\](?!\())/);
  const message = "Footnotes are not made here, so this mark would be shown as typed.";
  return index < 0
    ? []
    : [{ index, message, hint: "Put the remark in brackets, or in a sentence of its own." }];
}

/** In a paragraph, as it was typed. The first that matches explains it. */
const layouts: [RegExp, message: string, hint: string, formHint?: string][] = [
  [
    /^(?:#{1,6}|[-+*]|\d+[.)])(?! )\p{Zs}(?<![-+].(?=\d))/mu,
    "A no-break space follows this mark, so the mark would be shown as typed.",
    "Delete that space and type an ordinary one.",
  ],
  [
    // A line that starts with a symbol, or with a letter and its bracket. Another warning covers a symbol font's.
    /(?<=\n)[ \t]*(?:[•·▪◦]|-(?=\p{L})|(?:(?![\\<>=≤≥±&%|:;!?*_{}"'$€£])[\p{S}\p{Po}\p{Pd}]\ufe0f?|\(?[a-z]\)|\(\d+\))\s|(?:o|[a-z]\.)\t)/u,
    "This looks like a list, but its lines would run together.",
    "Start each line with a hyphen and a space.",
    "Use the button for a list.",
  ],
  [
    /^(?!\p{Co})(?=\S[^\t\n]*\t+\S).*\r?\n\S[^\t\n]*\t+\S|^\|.*\r?\n\|/mu,
    "This looks like a table, but its rows would run together.",
    "Use a table block. Or put | between the cells, and a line such as |---|---| under the headings.",
    "Use a table block.",
  ],
  [/^\[[ xX]\] /, "Tick boxes are not made here, so these brackets would be shown as typed.", "Delete them."],
];

export function layoutTrap(paragraph: Nodes, source: string): Trap | undefined {
  const typed = typedOf(paragraph, source);
  for (const [pattern, message, hint, formHint] of layouts) {
    const index = typed.search(pattern);
    if (index >= 0) return { index: startOffsetOf(paragraph) + index, message, hint, formHint };
  }
  return undefined;
}
