import type { MediaFolder } from "../media/inspect.ts";
import type { Content } from "../read/content.ts";
import { asTyped, type JsonNode } from "../read/json-node.ts";
import { constantReference } from "../read/constants.ts";
import type { EngineWording } from "../site/wording.ts";
import { overridden } from "../../model/content/wording.ts";
import { type Dictionary, mirrorOf } from "./dictionary.ts";
import { isOutdatedFile } from "./progress.ts";
import { labelsOf, mainLanguageOf } from "./sources.ts";
import { constantsPath, hasWords, inParagraphs, needsTranslation } from "./texts.ts";

/** Puts a language's words in while the content is resolved. Where it has none, the source stands in. */
export class Translator {
  readonly mainLanguage: string;
  /** The plain texts that stand in, as they are shown. */
  readonly untranslated = new Set<string>();
  readonly #dictionary: Dictionary;
  readonly #content: Content;
  readonly #files: Map<string, string>;

  constructor(dictionary: Dictionary, content: Content, media: MediaFolder) {
    this.#dictionary = dictionary;
    this.#content = content;
    this.mainLanguage = mainLanguageOf(content);
    const present = dictionary.files.filter(
      (entry) => !isOutdatedFile(entry, media) && media.has(entry.translation),
    );
    this.#files = new Map(present.map(({ source, translation }) => [source, translation]));
  }

  file(path: string): string {
    return this.#files.get(path) ?? path;
  }

  /** Fills in a translation's constants, which are translated too. */
  expand(text: string): string {
    return text.replace(constantReference, (reference, name: string) => {
      const node = this.#content.constants.all.get(name)?.node;
      return node ? this.#shown(node.typed ?? asTyped(node), constantsPath) : reference;
    });
  }

  lacksConstant(name: string): boolean {
    const typed = this.#content.constants.all.get(name)?.node.typed;
    return typed !== undefined && this.#translated(typed, constantsPath) === undefined;
  }

  text({ typed, value, file }: JsonNode): string {
    return this.#shown(typed ?? String(value), file.path.normalize("NFC"));
  }

  /** The Markdown to parse, and those of its paragraphs that stand in. */
  markdown({ typed = "", file }: JsonNode, isOneLine: boolean): { markdown: string; untranslated: string[] } {
    const untranslated: string[] = [];
    const parts = (isOneLine ? [typed] : inParagraphs(typed)).map((part) => {
      const translation = part.trim() ? this.#translated(part.trim(), file.path.normalize("NFC")) : part;
      if (translation === undefined) untranslated.push(part);
      return translation ?? part;
    });
    return { markdown: parts.join(""), untranslated };
  }

  /** What takes the place of the wording of labels.json or inquiry.json. */
  wording(name: keyof EngineWording): object {
    const labels = labelsOf(name, this.#content, this.#dictionary.language);
    return labels.reduce<object>((all, { text, path, steps, shipped }) => {
      const isOwn = this.#dictionary.entryFor(text, path)?.path === mirrorOf(path);
      const words = shipped && !isOwn ? shipped : this.#shown(text, path);
      const [first = "", ...rest] = steps;
      return overridden(all, {
        [first]: rest.reduceRight<unknown>((inner, step) => ({ [step]: inner }), words),
      });
    }, {});
  }

  #translated(text: string, path: string): string | undefined {
    const entry = this.#dictionary.entryFor(text, path);
    if (entry) return this.#dictionary.applied(entry, text);
    const { source, translation } = this.#dictionary.figures;
    if (needsTranslation(text)) return undefined;
    return hasWords(text) || /[@/]/.test(text) ? text : source.rewritten(text, translation);
  }

  #shown(text: string, path: string): string {
    const translation = this.#translated(text, path);
    if (translation !== undefined) return this.expand(translation);
    const source = this.#content.constants.expand(text);
    this.untranslated.add(source);
    return source;
  }
}
