const { raw } = String;

export const curlyQuotes = "“”„‟″«»‘’";
export const otherQuotes = `${curlyQuotes}'\`´`;

const anyQuote = `["${otherQuotes}]`;
const gap = raw`[ \t\u00a0\u2000-\u200f\u202f\u2060\u3000\ufeff]*`;
const lineEnd = raw`(?:[\r\n]|$|/[/*])`;
const literal = raw`(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?)`;
const inside = raw`[^"\\\r\n]*(?:\\[^\r\n][^"\\\r\n]*)*`;
const name = raw`(?:"${inside}"|${anyQuote}{0,2}[a-zA-Z$][\w.-]*${anyQuote}{0,2})\s*:`;
const opener = raw`[{[]${gap}(?:${lineEnd}|${anyQuote}|[{[]${gap}${anyQuote})`;

const afterEntry = raw`${gap}(?:${lineEnd}|,${gap}(?:${lineEnd}|[{}[\],]|${anyQuote}|${name}|${literal}))`;
const afterField = raw`${gap}(?:${lineEnd}|,${gap}(?:${lineEnd}|[}\]]|${name}))`;
const closers = raw`(?:${gap}[}\]]){1,99}`;
const wrongMarks = raw`${gap}(?:[,:;.=，：(){}[\]]${gap}){0,9}`;
const plainValue = `(?:"${inside}"|${literal})`;
const endOfValue = raw`${gap}(?:[,:;.=(){}[\]]|${lineEnd})`;
const fieldWithoutColon = `${gap},${gap}"${inside}"${gap}${plainValue}${endOfValue}`;

const at = (source: string): RegExp => new RegExp(source, "y");

/** Each is tried at one offset, with `matchAt`. */
export const patterns = {
  literal: at(raw`${literal}(?=${gap}(?:[,}\];)]|[.:](?!\d)|${lineEnd}|${name}))`),
  /** A quote and all up to the next one, or to the end of the line. */
  openText: at(`"${inside}`),
  restOfLine: at(raw`[^\r\n]*`),
  whiteSpace: at(raw`\s*`),

  // What follows a quote tells a closing one from one inside a text.
  afterValue: at(`${afterField}|${closers}${afterEntry}`),
  afterNameOrEntry: at(`${gap}:|(?:${closers})?${afterEntry}`),
  /** The same where the punctuation after the text is missing or wrong. */
  afterAnyText: at(
    `${wrongMarks}(?:${lineEnd}|${opener}|${name}|${plainValue}${endOfValue})|${fieldWithoutColon}`,
  ),

  nameWithoutClosingQuote: at(raw`"[\w$.-]+(?=${anyQuote}?:${gap}(?:${anyQuote}|[{[]|${literal}))`),
  /** A line that is JSON again, and not the rest of a broken text. */
  nextLineOfJson: at(
    raw`\s*(?:$|[}\]]|"(?!${gap}(?:[,}\]]|${lineEnd}))|${opener}|${anyQuote}[\w$]+${anyQuote}\s*:|/[/*])`,
  ),
  /** A constant or a Markdown link, whose brackets are not JSON's. */
  bracketedWords: at(raw`\{\{${gap}\w|\[[^\]"\r\n]{1,200}\]\(`),
};

export function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

export const restOfLine = (text: string, offset: number): string =>
  matchAt(patterns.restOfLine, text, offset) ?? "";

export const follows = (pattern: RegExp, text: string, offset: number): boolean =>
  matchAt(pattern, text, offset) !== undefined;
