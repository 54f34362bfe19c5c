// What makes two texts the same text, and what a translation has to keep.
import { constantReference, tightened } from "../read/constants.ts";
import { gap } from "../validate/text-rules.ts";

export const constantsPath = "constants.json";

const linkTarget = /(?<=\]\()(?:[^()\s]|\([^()\s]*\))*(?=\))/g;
const bareAddress = /(?:https?:\/\/|www\.|(?<![\w.+-])[\w.+-]{1,64}@)[^\s<>()[\]]*[\w/]/g;
const figure = /\d+(?:[.,\s]\d{3}(?!\d))*(?:[.,]\d+)?/g;

/** Markdown as its paragraphs, with what parts them at the odd places. */
export const inParagraphs = (markdown: string): string[] => markdown.split(/(\r?\n[ \t]*\r?\n\s*)/);

export const linksIn = (text: string): string[] => tightened(text).match(linkTarget) ?? [];

export const withLinks = (text: string, replacement: (target: string) => string): string =>
  tightened(text).replace(linkTarget, replacement);

/** The kind of a space and the target of a link do not count, so that rewrapping or renaming loses nothing. */
export const normalizeSource = (text: string): string =>
  withLinks(text, () => "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");

/** A constant is also the same text with other figures, since those carry over by themselves. */
export const sourceKey = (text: string, path: string): string =>
  path === constantsPath ? `\0${normalizeSource(text).replace(figure, "0")}` : normalizeSource(text);

export const constantsIn = (text: string): string[] =>
  [...text.matchAll(constantReference)].map(([, name = ""]) => name);

/** What has to be the same in a text and its translation. */
export const fixedParts = (text: string): Record<"constant" | "gap" | "link", string[]> => ({
  constant: constantsIn(text).map((name) => `{{${name}}}`),
  gap: text.match(gap) ?? [],
  link: [...linksIn(text), ...(normalizeSource(text).match(bareAddress) ?? [])],
});

const ownWords = (text: string): string =>
  normalizeSource(text).replace(constantReference, " ").replace(gap, " ").replace(bareAddress, " ");

export const hasWords = (text: string): boolean => /\p{L}{2}/u.test(ownWords(text));

/** A code such as ISO 11731 reads the same everywhere. It may have a translation all the same. */
export const needsTranslation = (text: string): boolean =>
  hasWords(text) && !/^(?=.*\d)[\p{Lu}\d /<>:.,-]+$/u.test(normalizeSource(text));

/** How a language writes numbers. */
export class Figures {
  readonly #group: string;
  readonly #decimal: string;

  constructor(language: string) {
    const parts = new Intl.NumberFormat(language).formatToParts(10_000.5);
    this.#group = parts.find(({ type }) => type === "group")?.value ?? ",";
    this.#decimal = parts.find(({ type }) => type === "decimal")?.value ?? ".";
  }

  /** A text's figures in a form that every language shares. */
  in(text: string): string[] {
    return (ownWords(text).match(figure) ?? []).map((each) =>
      each.replaceAll(this.#group, "").replace(/\s/g, "").replace(",", "."),
    );
  }

  /** Writes the numbers of a text as another language does. A section such as 2.6.14 stays. */
  rewritten(text: string, other: Figures): string {
    const [group, decimal] = [`[${this.#group}]`, `[${this.#decimal}]`];
    const number = `(?<![\\w.,])(\\d{1,3}(?:${group}\\d{3})+|\\d+)(?:${decimal}(\\d+))?(?!\\d|[.,]\\d)`;
    return text.replace(
      new RegExp(number, "g"),
      (_number, whole: string, fraction?: string) =>
        whole.replaceAll(this.#group, other.#group) + (fraction ? other.#decimal + fraction : ""),
    );
  }

  /** A translation with the figures of a newer source. */
  carried(source: string, translation: string, other: Figures): string {
    const figures = source.replace(constantReference, "").match(figure) ?? [];
    const figureOrConstant = new RegExp(`${constantReference.source}|${figure.source}`, "g");
    return translation.replace(figureOrConstant, (old, constant?: string) =>
      constant ? old : this.rewritten(figures.shift() ?? old, other),
    );
  }
}
