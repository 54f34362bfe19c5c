const { raw } = String;

export const curlyQuotes = "“”„‟″«»‘’";
export const otherQuotes = `${curlyQuotes}'\`´`;

const anyQuote = `["${otherQuotes}]`;
const optionalSpace = raw`[ \t\u00a0\u2000-\u200f\u202f\u2060\u3000\ufeff]*`;
const lineEnd = raw`(?:[\r\n]|$|/[/*])`;
const literal = raw`(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?)`;
const inside = raw`[^"\\\r\n]*(?:\\[^\r\n][^"\\\r\n]*)*`;
const name = raw`(?:"${inside}"|${anyQuote}{0,2}[a-zA-Z$][\w.-]*${anyQuote}{0,2})\s*:`;
const opener = raw`[{[]${optionalSpace}(?:${lineEnd}|${anyQuote}|[{[]${optionalSpace}${anyQuote})`;

const afterEntry = raw`${optionalSpace}(?:${lineEnd}|,${optionalSpace}(?:${lineEnd}|[{}[\],]|${anyQuote}|${name}|${literal}))`;
const afterField = raw`${optionalSpace}(?:${lineEnd}|,${optionalSpace}(?:${lineEnd}|[}\]]|${name}))`;
const closers = raw`(?:${optionalSpace}[}\]]){1,99}`;
const wrongMarks = raw`${optionalSpace}(?:[,:;.=，：(){}[\]]${optionalSpace}){0,9}`;
const scalar = `(?:"${inside}"|${literal})`;
const endOfValue = raw`${optionalSpace}(?:[,:;.=(){}[\]]|${lineEnd})`;
const fieldWithoutColon = `${optionalSpace},${optionalSpace}"${inside}"${optionalSpace}${scalar}${endOfValue}`;

const sticky = (source: string): RegExp => new RegExp(source, "y");

/** Sticky patterns, each of which `matchAt` tries at one offset. */
export const patterns = {
  literal: sticky(raw`${literal}(?=${optionalSpace}(?:[,}\];)]|[.:](?!\d)|${lineEnd}|${name}))`),
  /** A quote and all up to the next one, or to the end of the line. */
  openText: sticky(`"${inside}`),
  restOfLine: sticky(raw`[^\r\n]*`),
  whiteSpace: sticky(raw`\s*`),

  // What follows a quote tells a closing one from one inside a text.
  afterValue: sticky(`${afterField}|${closers}${afterEntry}`),
  afterNameOrEntry: sticky(`${optionalSpace}:|(?:${closers})?${afterEntry}`),
  /** What follows a closing quote when the punctuation after the text is missing or wrong. */
  afterAnyText: sticky(
    `${wrongMarks}(?:${lineEnd}|${opener}|${name}|${scalar}${endOfValue})|${fieldWithoutColon}`,
  ),

  nameWithoutClosingQuote: sticky(
    raw`"[\w$.-]+(?=${anyQuote}?:${optionalSpace}(?:${anyQuote}|[{[]|${literal}))`,
  ),
  /** A line that is JSON again, and not the rest of a broken text. */
  nextLineOfJson: sticky(
    raw`\s*(?:$|[}\]]|"(?!${optionalSpace}(?:[,}\]]|${lineEnd}))|${opener}|${anyQuote}[\w$]+${anyQuote}\s*:|/[/*])`,
  ),
  /** A constant or a Markdown link, whose brackets are not JSON's. */
  bracketedWords: sticky(raw`\{\{${optionalSpace}\w|\[[^\]"\r\n]{1,200}\]\(`),
};

export function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

export const restOfLine = (text: string, offset: number): string =>
  matchAt(patterns.restOfLine, text, offset) ?? "";

export const follows = (pattern: RegExp, text: string, offset: number): boolean =>
  matchAt(pattern, text, offset) !== undefined;
