import { limits } from "../limits.ts";
import { quote } from "../problems/phrasing.ts";
import { curlyQuotes, follows, matchAt, otherQuotes, patterns, restOfLine } from "./patterns.ts";
import { guessedText, type SyntaxFault, type Word } from "./tokens.ts";

const escapeOrForbidden = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])|[\\"]|[^ -\uffff]/g;

const keepTheAddress = "Keep only the address after src=, which starts with https://.";

const wordsOutside = /^[^\r\n]*?(?=,? *(?:[\r\n]|$)|[,}\]] *["{}\],]| [}\]])/;

export const loneBackslash = {
  message: "A backslash (\\) cannot stand alone in a text.",
  hint: "In a file's name, use a forward slash (/). For a real backslash, type two (\\\\).",
};
export const invisibleCharacter = {
  message: "This text has a tab or another invisible character in it, as pasting from a table brings.",
  hint: "Delete it and type a space.",
};

/** Reads what stands between two quotes. */
function readInside(text: string, start: number, end: number, fault?: SyntaxFault): Word {
  const inside = text.slice(start + 1, end);
  const index = [...inside.matchAll(escapeOrForbidden)].find(([match]) => match.length === 1)?.index;
  if (index === undefined)
    return { end: end + 1, token: { kind: "text", value: JSON.parse(`"${inside}"`) }, fault };
  const found = {
    offset: start + 1 + index,
    ...(inside[index] === "\\" ? loneBackslash : invisibleCharacter),
  };
  return { end: end + 1, token: guessedText(inside), fault: fault ?? found };
}

/** The first of some quotes in the rest of a line that is followed by what follows a text. */
function closingQuote(text: string, from: number, quotes: string, after: RegExp): number | undefined {
  const to = Math.min(text.length, from + limits.markdownCharacters);
  for (let at = from; at < to && !"\r\n".includes(text.charAt(at)); at++) {
    if (text[at] === "\\") at++;
    else if (quotes.includes(text.charAt(at)) && follows(after, text, at + 1)) return at;
  }
  return undefined;
}

/** A text with a wrong kind of quote at either end. */
function wrongQuotes(text: string, start: number, end: number | undefined): Word {
  const wrong = [start, end ?? start].filter((offset) => text[offset] !== '"');
  const [offset = start] = wrong;
  const isCurly = curlyQuotes.includes(text.charAt(offset));
  const inside = text.slice(start + 1, end);
  // In "a “word”, the curly quote may well be part of the text.
  const isCertain =
    isCurly && !/(?<!\\)"/.test(inside) && inside.split("“").length <= inside.split("”").length;
  const fault: SyntaxFault = {
    offset,
    message: isCurly
      ? "Curly quotes, as word processors type them, stand where straight ones are needed."
      : "Single quotes stand where double quotes are needed.",
    hint: 'Put a straight double quote (") at both ends of each name and text. Inside a text, other quotes are fine.',
    isWidespread: true,
  };
  if (end === undefined) return { fault };
  const mend = isCertain ? wrong.map((each) => ({ offset: each, length: 1, content: '"' })) : undefined;
  return readInside(text, start, end, { ...fault, mend });
}

/** A text that should have ended at `end`, and has a wrong quote there or none. */
function readUnclosedText(text: string, start: number, end: number): Word {
  if (end > start + 1 && otherQuotes.includes(text.charAt(end - 1))) return wrongQuotes(text, start, end - 1);
  const fault = text.startsWith('\\"', end - 2)
    ? {
        offset: end - 2,
        message: "This backslash keeps the quote after it from ending the text.",
        hint: "Delete the backslash.",
      }
    : {
        offset: end,
        message: "A closing quote is missing here.",
        hint: 'End the text with a straight double quote (").',
      };
  return { end, token: guessedText(text.slice(start + 1, end)), fault };
}

/** The commas and brackets that a text has swallowed, up to `end`. The braces of a constant are its own. */
function swallowedMarks(text: string, start: number, end: number): string {
  const tail = text.slice(Math.max(start + 1, end - 200), end).replace(/\{\{[^{}]*\}\}/g, "_");
  return /[\s}\]]*(,[\s{[]*)?$/.exec(tail)?.[0] ?? "";
}

/** A text that is still open at the end of its line either goes on below, or has lost its closing quote. */
function openAtLineEnd(text: string, start: number): Word {
  const lineEnd = start + restOfLine(text, start).length;
  let end: number | undefined;
  for (let at = lineEnd; end === undefined && !follows(patterns.nextLineOfJson, text, at);) {
    at += matchAt(patterns.whiteSpace, text, at)?.length ?? 0;
    end = closingQuote(text, at, '"', patterns.afterValue);
    at += restOfLine(text, at).length;
  }
  if (end === undefined)
    return readUnclosedText(text, start, lineEnd - swallowedMarks(text, start, lineEnd).length);
  return readInside(text, start, end, {
    offset: lineEnd,
    message: "This text has a line break in it. A text must stay on one line, however long.",
    hint: "Join the lines. To start a new paragraph, type \\n\\n in place of the line break.",
  });
}

function doubledQuote(text: string, offset: number, start: number, end: number): Word {
  const hint = 'Delete one. A quote that belongs to the text is typed as \\".';
  const fault = { offset, message: "There are two quotes here, where one is needed.", hint };
  return { ...readInside(text, start, end, fault), end: Math.max(end, offset + 1) + 1 };
}

/** JSON ends the text at `end`, but what follows shows that the editor did not. */
function readMisendedText(text: string, start: number, end: number, after: RegExp): Word {
  // In "pH, "page": the quote that JSON took for the end opens the next text.
  const nextEnd = end + (matchAt(patterns.openText, text, end)?.length ?? 0);
  const opensNext = text[nextEnd] === '"' && follows(patterns.afterNameOrEntry, text, nextEnd + 1);
  const marks = swallowedMarks(text, start, end);
  if (opensNext && marks.includes(",") && follows(after, text, end - marks.length))
    return readUnclosedText(text, start, end - marks.length);
  if (opensNext && nextEnd === end + 1) return doubledQuote(text, end, start, end);
  if (opensNext && end === start + 1) return doubledQuote(text, start, end, nextEnd);
  if (follows(patterns.afterAnyText, text, end + 1)) return readInside(text, start, end);

  const innerQuote = {
    offset: end,
    message: "A double quote inside this text ends it too early.",
    hint: 'Inside a text, type each double quote as \\", or use curly quotes (“ ”).',
  };
  const meantEnd = closingQuote(text, end + 1, '"', after);
  const outside = wordsOutside.exec(text.slice(end + 1, end + 1000))?.[0] ?? "";
  if (meantEnd === undefined || (!outside.includes('"') && follows(after, text, end + 1 + outside.length))) {
    // After a comma, the text has ended well and the fault lies in the next word.
    if (/^\s*([,:]|$)/.test(outside)) return readInside(text, start, end);
    if (outside.includes('"')) return { fault: innerQuote };
    const message = `${quote(outside.trim())} stands outside the quotes.`;
    const fault = { offset: end + 1, message, hint: "Move it inside the quotes, or delete it." };
    return { ...readInside(text, start, end, fault), end: end + 1 + outside.length };
  }
  return readInside(text, start, meantEnd, innerQuote);
}

/** HTML, pasted with the quotes of its attributes. The text goes on to the quote after its last tag. */
function pastedHtml(text: string, start: number, end: number, after: RegExp): Word | undefined {
  const [, tag] = /<(\w+)\s[^<>]*=$/.exec(text.slice(Math.max(start, end - 500), end)) ?? [];
  const tagEnd = tag ? end + restOfLine(text, end).lastIndexOf(">") : -1;
  const meantEnd = tagEnd > end ? closingQuote(text, tagEnd, '"', after) : undefined;
  if (meantEnd === undefined) return undefined;
  const fault = {
    offset: start + 1,
    message: "This is a piece of HTML, whose quotes end the text too early.",
    hint: tag === "iframe" ? keepTheAddress : "Write the words alone, and a link as [words](/page).",
  };
  return { end: meantEnd + 1, token: guessedText(text.slice(start + 1, meantEnd)), fault };
}

/** Reads a name or a text that starts with a quote of any kind. A value is one that follows a colon. */
export function readQuotedText(text: string, start: number, isValue: boolean): Word {
  const after = isValue ? patterns.afterValue : patterns.afterNameOrEntry;
  if (text[start] !== '"') {
    const endBefore = (next: RegExp): number | undefined =>
      closingQuote(text, start + 1, `"${otherQuotes}`, next);
    const end = endBefore(after);
    const word = wrongQuotes(text, start, end ?? endBefore(patterns.afterAnyText));
    // With the punctuation after it wrong too, the end is only a guess.
    return end === undefined && word.fault ? { ...word, fault: { ...word.fault, mend: undefined } } : word;
  }
  const end = start + (matchAt(patterns.openText, text, start)?.length ?? 0);
  const isClosed = text[end] === '"';
  if (isClosed && follows(after, text, end + 1)) return readInside(text, start, end);
  const html = isClosed && pastedHtml(text, start, end, after);
  if (html) return html;
  const name = isValue ? undefined : matchAt(patterns.nameWithoutClosingQuote, text, start);
  if (name && start + name.length < end) return readUnclosedText(text, start, text.indexOf(":", start));
  return isClosed ? readMisendedText(text, start, end, after) : openAtLineEnd(text, start);
}
