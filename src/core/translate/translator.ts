import type { Flavour } from "../markdown/parse.ts";
import type { MediaFolder } from "../media/inspect.ts";
import { Constants } from "../read/constants.ts";
import type { Content } from "../read/content.ts";
import { asTyped, type JsonNode } from "../read/json-node.ts";
import { Dictionary } from "./dictionary.ts";
import { isOutdatedFile } from "./progress.ts";
import { isLabel, mainLanguageOf, type Source, sourcesIn } from "./sources.ts";
import { hasWords, needsTranslation } from "./texts.ts";
import { type Marks, withMarks } from "../../model/content/marks.ts";
import { withPluralLanguage } from "../../model/content/wording.ts";

/** Puts a language's words in while the content is resolved. Where it has none, the source stands in. */
export class Translator {
  readonly language: string;
  /** Whether a source has had to stand in. */
  hasGaps = false;
  readonly #dictionary: Dictionary;
  readonly #constants: Constants;
  readonly #files: Map<string, string>;
  readonly #mainLanguage: string;
  readonly #marks: Marks | undefined;

  /** With `isMarking`, a source that stands in carries its language. */
  constructor(dictionary: Dictionary, content: Content, media: MediaFolder, isMarking = false) {
    this.language = dictionary.language;
    this.#dictionary = dictionary;
    this.#constants = content.constants;
    this.#mainLanguage = mainLanguageOf(content);
    this.#marks = isMarking ? { lang: this.#mainLanguage } : undefined;
    const present = dictionary.files.filter(
      (entry) => !isOutdatedFile(entry, media) && media.has(entry.translation),
    );
    this.#files = new Map(present.map(({ source, translation }) => [source, translation]));
  }

  file(path: string): string {
    return this.#files.get(path) ?? path;
  }

  /** Fills in a translation's constants, which are translated too. */
  expand(translation: string): string {
    return this.#constants.expand(translation, (node) => this.text(node));
  }

  /** Fills in the constants of a source that is shown for want of a translation. */
  untranslated(text: string): string {
    const words = this.#constants.expand(text);
    this.hasGaps = true;
    return this.#marks && words.trim() ? withMarks(words, this.#marks) : words;
  }

  /** Translates a plain text. */
  text(node: JsonNode): string {
    const [source] = sourcesIn(node, undefined);
    return source ? this.show(source) : this.#withOwnFigures(asTyped(node));
  }

  show(source: Source): string {
    const translation = this.#translate(source);
    if (translation !== undefined) return this.expand(translation);
    return this.untranslated(
      isLabel(source) ? withPluralLanguage(source.text, this.#mainLanguage) : source.text,
    );
  }

  /** The Markdown to parse, and where each paragraph begins in it. */
  markdown(
    node: JsonNode,
    flavour: Flavour,
  ): { markdown: string; paragraphs: { start: number; isTranslated: boolean }[] } {
    const typed = node.typed ?? "";
    let [markdown, copied] = ["", 0];
    const paragraphs = sourcesIn(node, flavour).map((source) => {
      const at = typed.indexOf(source.text, source.start);
      const translation = this.#translate(source);
      const start = markdown.length + at - copied;
      markdown += typed.slice(copied, at) + (translation ?? source.text);
      copied = at + source.text.length;
      return { start, isTranslated: translation !== undefined };
    });
    return { markdown, paragraphs };
  }

  #translate(source: Source): string | undefined {
    const { text } = source;
    return (
      this.#dictionary.translationOf(source) ??
      (needsTranslation(text) ? undefined : this.#withOwnFigures(text))
    );
  }

  #withOwnFigures(text: string): string {
    const { source, translation } = this.#dictionary.figures;
    return hasWords(text) || /[@/]/.test(text) ? text : source.rewriteNumbers(text, translation);
  }
}
