import { Tokenizer } from "htmlparser2";
import { withoutControls } from "../../model/content/wording.ts";

/** All that is kept of a sender's HTML. The mail is written afresh from it, so no tag or attribute gets through. */
export interface Paragraph {
  isListItem: boolean;
  runs: { text: string; isBold: boolean }[];
}

const tagsIn = (names: string): Set<string> => new Set(names.split(" "));
const blockTags = tagsIn("p div li ul ol dt dd tr table h1 h2 h3 h4 h5 h6 hr pre blockquote section article");
const cellTags = tagsIn("td th");
const boldTags = tagsIn("b strong");
const codeTags = tagsIn("script style");

const ignore = (): void => undefined;

export const joinRuns = ({ runs }: Paragraph): string =>
  runs
    .map(({ text }) => text)
    .join("")
    .trim();

/** A line break with nothing else between two tags only lays out the source. */
const withoutLayout = (text: string): string => (text.includes("\n") && !text.trim() ? " " : text);

/** Reads tokens and builds no tree, so the time taken stays linear however the tags are nested. */
export function paragraphsOf(html: string): Paragraph[] {
  let current: Paragraph = { isListItem: false, runs: [] };
  const paragraphs = [current];
  let isBold = false;
  let isCode = false;

  function add(text: string): void {
    if (isCode) return;
    const last = current.runs.at(-1);
    if (last?.isBold === isBold) last.text += withoutControls(text);
    else current.runs.push({ text: withoutControls(text), isBold });
  }

  function onTag(name: string, opens: boolean): void {
    const tag = name.toLowerCase();
    if (blockTags.has(tag)) {
      current = { isListItem: opens && tag === "li", runs: [] };
      paragraphs.push(current);
    } else if (boldTags.has(tag)) isBold = opens;
    else if (codeTags.has(tag)) isCode = opens;
    else if (tag === "br") add("\n");
    else if (opens && cellTags.has(tag)) add("\t");
    // Another client may leave "Jane <jane@example.com>" unescaped.
    else if (opens && tag.includes("@")) add(`<${name}>`);
  }

  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => add(withoutLayout(html.slice(start, end))),
      ontextentity: (codePoint) => add(String.fromCodePoint(codePoint)),
      onopentagname: (start, end) => onTag(html.slice(start, end), true),
      onclosetag: (start, end) => onTag(html.slice(start, end), false),
      onattribdata: ignore,
      onattribend: ignore,
      onattribentity: ignore,
      onattribname: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return paragraphs.filter(joinRuns);
}
