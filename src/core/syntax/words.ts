import { limits } from "../limits.ts";
import { formatNumber } from "../problems/phrasing.ts";
import { readBareWords } from "./bare-words.ts";
import { follows, matchAt, otherQuotes, patterns, restOfLine } from "./patterns.ts";
import { readQuotedText } from "./texts.ts";
import type { Mark, SyntaxFault, Token, Word } from "./tokens.ts";

const jsonMarks: Mark[] = ["{", "}", "[", "]", ",", ":"];
const blank = /[ \t\r\n]*/y;
const invisibleRun = /(?:(?! )[\p{Zs}\p{Cf}\u2028\u2029\v\f])+/uy;
const decimalComma = /-?\d+,\d/y;

const tooFaulty = (offset: number): SyntaxFault => ({
  offset,
  message: `This file has more than ${limits.problemsPerFile} faults up to here, and is read no further.`,
  hint: "Restore it from the history, or start from a copy of a file that works.",
});

function readComment(text: string, offset: number): Word {
  const end =
    text[offset + 1] === "/" ? offset + restOfLine(text, offset).length : text.indexOf("*/", offset + 2) + 2;
  if (end < offset + 2)
    return {
      fault: { offset, message: "This comment is never closed.", hint: "Delete it, or end it with */." },
    };
  const message = "This comment is skipped here, but other programs that read JSON refuse comments.";
  const hint = "Delete it. A remark for the reviewer belongs in the pull request.";
  return { end, fault: { offset, message, hint, isHarmless: true } };
}

/** What comes along when text is pasted from a document, a chat or another kind of file. */
function readPasted(text: string, offset: number, isValue: boolean): Word | undefined {
  const spaces = matchAt(invisibleRun, text, offset);
  if (spaces) {
    const content = spaces.replace(/\p{Cf}/gu, "").replace(/./gsu, " ");
    const fault = {
      offset,
      message:
        "There is a no-break space or another invisible character here, as pasting from a document brings.",
      hint: "Delete it and type ordinary spaces.",
      isWidespread: true,
      mend: [{ offset, length: spaces.length, content }],
    };
    return { end: offset + spaces.length, fault };
  }
  const message = text.startsWith("```", offset)
    ? "A line of backticks was copied along with the text."
    : !isValue && text.startsWith("# ", offset) && "JSON has no remarks that start with #.";
  if (!message) return undefined;
  const fault = { offset, message, hint: "Delete it.", isWidespread: true };
  return { end: offset + restOfLine(text, offset).length, fault };
}

function readWord(text: string, offset: number, isValue: boolean): Word {
  const first = text.charAt(offset);
  if (first === '"') return readQuotedText(text, offset, isValue);
  const mark = jsonMarks.find((each) => each === first);
  if (mark && !follows(patterns.bracketedWords, text, offset))
    return { end: offset + 1, token: { kind: mark } };
  const literal = matchAt(patterns.literal, text, offset);
  if (literal && !(isValue && follows(decimalComma, text, offset)))
    return { end: offset + literal.length, token: { kind: "literal", value: JSON.parse(literal) } };
  if (text.startsWith("//", offset) || text.startsWith("/*", offset)) return readComment(text, offset);
  const read = otherQuotes.includes(first) ? readQuotedText : readBareWords;
  return readPasted(text, offset, isValue) ?? read(text, offset, isValue);
}

/** Splits a file into the words that the editor meant. Gives none if a fault makes the rest unreadable. */
export function readWords(text: string): { tokens?: Token[]; faults: SyntaxFault[] } {
  const tokens: Token[] = [];
  const faults: SyntaxFault[] = [];
  let troubles = 0;
  let layout = { line: 0, indent: 0, startsLine: true };
  for (let offset = 0; ;) {
    const space = matchAt(blank, text, offset) ?? "";
    offset += space.length;
    if (offset >= text.length) return { tokens, faults };
    const margin = space.slice(Math.max(space.lastIndexOf("\n"), space.lastIndexOf("\r")) + 1);
    if (margin !== space)
      layout = { line: layout.line + 1, indent: margin.replaceAll("\t", "  ").length, startsLine: true };
    const { end, token, fault } = readWord(text, offset, tokens.at(-1)?.kind === ":");
    if (fault) faults.push(fault);
    if (token?.kind === "stray" || (fault && !fault.mend && !fault.isHarmless)) troubles++;
    if (troubles > limits.problemsPerFile) return { faults: [...faults, tooFaulty(offset)] };
    if (end === undefined) return { faults };
    if (token) {
      tokens.push({ kind: token.kind, value: token.value, isGuess: token.isGuess, offset, end, layout });
      if (layout.startsLine) layout = { ...layout, startsLine: false };
    }
    if (tokens.length + faults.length > limits.wordsPerFile) {
      const message = `This file has more than the limit of ${formatNumber(limits.wordsPerFile)} names, values and marks.`;
      return { faults: [...faults, { offset: 0, message, hint: "Split it over several pages." }] };
    }
    offset = end;
  }
}
