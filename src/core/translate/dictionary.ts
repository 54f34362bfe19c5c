import { groupBy } from "../helpers/group-by.ts";
import type { Content } from "../read/content.ts";
import { pathTyped } from "../read/inventory.ts";
import { type JsonNode, nodeAt, textAt } from "../read/json-node.ts";
import { constantsPath, Figures, sourceKey, linksIn, normalizeSource, withLinks } from "./texts.ts";

/** A source with its translation, which are two texts or two files. */
export interface TranslationEntry {
  source: string;
  translation: string;
  /** From its language's folder. */
  path: string;
  node: JsonNode;
}

/** Where, in a language's folder, the translations for a content file belong. */
export const mirrorOf = (path: string): string => path.replace(/\.md$/, ".json");

/** One language's translations. They are found by their source, so moving a text loses nothing. */
export class Dictionary {
  readonly language: string;
  readonly folder: string;
  readonly texts: TranslationEntry[];
  readonly files: TranslationEntry[];
  readonly figures: Record<"source" | "translation", Figures>;
  readonly #byKey: Map<string, TranslationEntry[]>;

  constructor(language: string, sourceLanguage: string, { translations }: Pick<Content, "translations">) {
    this.language = language;
    this.folder = `translations/${language}/`;
    this.figures = { source: new Figures(sourceLanguage), translation: new Figures(language) };
    const roots = [...translations].filter(([path]) => path.startsWith(this.folder));
    const entries = (list: string): TranslationEntry[] =>
      roots.flatMap(([path, root]) =>
        (nodeAt(root, list)?.items ?? []).flatMap((node) => {
          const [source, translation] = [textAt(node, "source"), textAt(node, "translation")];
          return source && translation?.trim()
            ? { source, translation, path: path.slice(this.folder.length), node }
            : [];
        }),
      );
    this.texts = entries("texts");
    this.files = entries("files").map((entry) => ({
      ...entry,
      source: pathTyped(entry.source),
      translation: pathTyped(entry.translation),
    }));
    this.#byKey = groupBy(this.texts, ({ source, path }) => sourceKey(source, path));
  }

  /** The entry for a text of a content file. The file's own comes before another's. */
  entryFor(text: string, path: string): TranslationEntry | undefined {
    const entries = this.#byKey.get(sourceKey(text, path)) ?? [];
    if (path !== constantsPath) return entries.find((entry) => entry.path === mirrorOf(path)) ?? entries[0];
    const keepsFigures = ({ source, translation }: TranslationEntry): boolean =>
      this.figures.source.in(source).join() === this.figures.translation.in(translation).join();
    return (
      entries.find(({ source }) => normalizeSource(source) === normalizeSource(text)) ??
      entries.find(keepsFigures)
    );
  }

  /** An entry's translation, with the links and figures that the text has now. */
  applied({ source, translation }: TranslationEntry, text: string): string {
    if (normalizeSource(source) !== normalizeSource(text))
      return this.figures.source.carried(text, translation, this.figures.translation);
    const [before, now] = [linksIn(source), linksIn(text)];
    if (before.join() === now.join()) return translation;
    const waiting = groupBy(now.entries(), ([index]) => before[index]);
    return withLinks(
      translation,
      (target) => waiting.get(target)?.shift()?.[1] ?? now[before.indexOf(target)] ?? target,
    );
  }
}
