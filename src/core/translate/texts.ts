// What makes two texts the same text, and what a translation has to keep.
import { constantReference, constantsIn, constantsPath, normalizeReferences } from "../read/constants.ts";
import { gap } from "../validate/text-rules.ts";
import { withAddresses, withoutLinks } from "../markdown/links.ts";
import { linksIn } from "../markdown/parse.ts";

const figure = /\d+(?:[.,\s]\d{3}(?!\d))*(?:[.,]\d+)?/g;

/** Markdown as its paragraphs, with what parts them at the odd places. */
export const inParagraphs = (markdown: string): string[] => markdown.split(/(\r?\n[ \t]*\r?\n\s*)/);

/** The addresses that are written out in a text's links. */
export const linkAddressesIn = (text: string): string[] =>
  linksIn(text).flatMap(({ address }) => (address ? normalizeReferences(text.slice(...address)) : []));

/** The kind of a space and the address of a link do not count, so that rewrapping or renaming loses nothing. */
export const normalizeSource = (text: string): string =>
  normalizeReferences(withAddresses(text, linksIn(text), () => ""))
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");

/** A constant is also the same text with other figures, since those carry over by themselves. */
export const sourceKey = (text: string, file: string): string =>
  file === constantsPath ? `\0${normalizeSource(text).replace(figure, "0")}` : normalizeSource(text);

/** What has to be the same in a text and its translation. */
export const fixedParts = (text: string): Record<"constant" | "gap" | "link", string[]> => ({
  constant: constantsIn(text).map((name) => `{{${name}}}`),
  gap: text.match(gap) ?? [],
  link: linksIn(text).flatMap(({ href, whole, address }) => (address || !whole ? href : [])),
});

function ownWords(text: string): string {
  const links = linksIn(text);
  const rest = links.reduce(
    (all, { href, whole }) => (whole ? all : all.replace(href, " ")),
    withoutLinks(text, links),
  );
  return rest.replace(constantReference, " ").replace(gap, " ").replace(/\s+/g, " ");
}

/** An abbreviation such as e.g. counts, and a unit such as g/l does not. */
export const hasWords = (text: string): boolean => /\p{L}\.?\p{L}/u.test(ownWords(text));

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
  rewriteNumbers(text: string, other: Figures): string {
    const [group, decimal] = [`[${this.#group}]`, `[${this.#decimal}]`];
    const number = `(?<![\\w.,])(\\d{1,3}(?:${group}\\d{3})+|\\d+)(?:${decimal}(\\d+))?(?!\\d|[.,]\\d)`;
    return text.replace(
      new RegExp(number, "g"),
      (_number, whole: string, fraction?: string) =>
        whole.replaceAll(this.#group, other.#group) + (fraction ? other.#decimal + fraction : ""),
    );
  }

  /** Copies the figures of a newer source into its translation. */
  copyFigures(source: string, translation: string, other: Figures): string {
    const figures = source.replace(constantReference, "").match(figure) ?? [];
    const figureOrConstant = new RegExp(`${constantReference.source}|${figure.source}`, "g");
    return translation.replace(figureOrConstant, (old, constant?: string) =>
      constant ? old : this.rewriteNumbers(figures.shift() ?? old, other),
    );
  }
}
