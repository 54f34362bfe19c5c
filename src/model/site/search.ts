import { withoutAccents } from "./routes.ts";

/** One place that a search can lead to: a page, or a tab, answer or section of one. */
export interface SearchEntry {
  href: string;
  title: string;
  /** The heading of the page that a part is in. */
  page?: string;
  /** That page's heading and names, which narrow a search down but find nothing alone. */
  context?: string;
  /** On a page itself, for a visitor who mistypes its address. */
  route?: string;
  /** Standards and other names. */
  names: string;
  text: string;
}

/** Letters and figures part, so that ISO11737 reads as ISO 11737. 11737-1 and micro-organisms stay whole. */
export const wordPattern = /[\p{L}\p{M}]+(?:[-‐‑\u00ad][\p{L}\p{M}]+)*|\d+(?:[-‐‑.]\d+)*/gu;

const plainLetters: Record<string, string> = { œ: "oe", æ: "ae", ß: "ss", μ: "u", "‐": "-", "\u00ad": "" };

/** The form that words are compared in: plain small letters, with no hyphen between them and no English or French plural. */
export const termOf = (word: string): string =>
  withoutAccents(word)
    .toLowerCase()
    .replace(/[^ -~]/g, (letter) => plainLetters[letter] ?? letter)
    .replace(/-(?!\d)/g, "")
    .replace(/(\p{L}{2}[^e])aux$/u, "$1al")
    .replace(/([ae]u)x$/, "$1")
    .replace(/(\p{L}{2}(?:[^sui]|ai))s$/u, "$1");

export const splitWords = (text: string): string[] => text.match(wordPattern) ?? [];

const hyphen = /[-‐‑]/;

export const splitAtHyphens = (word: string): string[] => word.split(hyphen);

/** A word with hyphens is found whole, and by each part. */
export const formsOf = (word: string): string[] =>
  hyphen.test(word) ? [...new Set([word, ...splitAtHyphens(word)])] : [word];

/** The build and the browser must open the index with the same options. */
export const indexOptions = {
  idField: "href",
  fields: ["title", "names", "text", "context", "route"],
  storeFields: ["title", "names", "text", "page"],
  tokenize: (text: string): string[] => splitWords(text).flatMap(formsOf),
  processTerm: termOf,
};
