const longestQuote = 100;

/** Quotes an editor's text in a message: shortened, and with invisible characters and odd spaces spelt out. */
export function quote(text: string): string {
  const short = text.length > longestQuote ? `${text.slice(0, longestQuote)}…` : text;
  const escaped = (mark: string): string =>
    /[\b\t\n\f\r]/.test(mark)
      ? JSON.stringify(mark).slice(1, -1)
      : `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `"${short.replace(/(?! )[\p{Cc}\p{Cf}\p{Z}]/gu, escaped)}"`;
}

/** Quotes what a form calls something. */
export const quoteLabel = (label: string): string => `“${label}”`;

export const joinWords = (words: readonly string[], last: "and" | "or"): string =>
  words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;

export const quoteList = (names: readonly string[], last: "and" | "or"): string =>
  joinWords(names.map(quote), last);

export const formatCount = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const formatNumber = (count: number): string => count.toLocaleString("en");
export const megabytes = (bytes: number): string => `${Math.ceil(bytes / 100_000) / 10} MB`;
