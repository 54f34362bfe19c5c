import { groupBy } from "../helpers/group-by.ts";
import { memoize } from "../helpers/memoize.ts";
import { withAddresses } from "../markdown/links.ts";
import { linksIn } from "../markdown/parse.ts";
import { constantsPath, normalizeReferences } from "../read/constants.ts";
import { pathTyped } from "../read/inventory.ts";
import { type JsonNode, nodeAt, textAt } from "../read/json-node.ts";
import type { Source } from "./sources.ts";
import { linkAddressesIn, Figures, normalizeSource, sourceKey } from "./texts.ts";

/** A source with its translation, which are two texts or two files. */
export interface TranslationEntry {
  source: string;
  translation: string;
  /** The path of the entry's file, relative to its language's folder. */
  file: string;
  /** Restricts the entry to its own file, or to the text of that file which has this context. */
  only?: true | string;
  /** The entry in its file, or undefined for one that is yet to be written. */
  node?: JsonNode;
}

/** Where, in a language's folder, the translations for a content file belong. */
export const mirrorOf = (file: string): string => file.replace(/\.md$/, ".json");

/** A text's lookup key. It is cached, since the editor asks for it after each edit. */
export const keyOfText = memoize((text: Source | TranslationEntry): string =>
  sourceKey("text" in text ? text.text : text.source, text.file),
);

const entriesIn = memoize((root: JsonNode): Record<"texts" | "files", TranslationEntry[]> => {
  const file = root.file.path.normalize("NFC").replace(/^translations\/[^/]+\//, "");
  const entries = (list: string, read: (typed: string) => string): TranslationEntry[] =>
    (nodeAt(root, list)?.items ?? []).flatMap((node) => {
      const [source, translation] = [textAt(node, "source"), textAt(node, "translation")];
      const only = nodeAt(node, "only")?.value === true || textAt(node, "only");
      return source && translation?.trim()
        ? { source: read(source), translation: read(translation), file, only, node }
        : [];
    });
  return { texts: entries("texts", String), files: entries("files", pathTyped) };
});

/** One language's translations. They are found by their source, so moving a text loses nothing. */
export class Dictionary {
  readonly language: string;
  readonly folder: string;
  readonly texts: TranslationEntry[];
  readonly files: TranslationEntry[];
  readonly figures: Record<"source" | "translation", Figures>;
  readonly #byKey: Map<string, TranslationEntry[]>;

  /** `roots` are the translation files of any language, by path. */
  constructor(language: string, sourceLanguage: string, roots: Map<string, JsonNode>) {
    this.language = language;
    this.folder = `translations/${language}/`;
    this.figures = { source: new Figures(sourceLanguage), translation: new Figures(language) };
    const own = [...roots]
      .filter(([path]) => path.startsWith(this.folder))
      .map(([, root]) => entriesIn(root));
    this.texts = own.flatMap(({ texts }) => texts);
    this.files = own.flatMap(({ files }) => files);
    this.#byKey = groupBy(this.texts, keyOfText);
  }

  /** Every entry that has this text as its source. */
  candidates(source: Source): TranslationEntry[] {
    return this.#byKey.get(keyOfText(source)) ?? [];
  }

  /** The entry that a place shows: its own, or else its file's, or else the first that another file shares. */
  entryFor(source: Source, candidates = this.candidates(source)): TranslationEntry | undefined {
    const { text, file, context, shipped } = source;
    const { source: from, translation: to } = this.figures;
    const fitting =
      file === constantsPath
        ? [
            ...candidates.filter((entry) => normalizeSource(entry.source) === normalizeSource(text)),
            ...candidates.filter((entry) => from.in(entry.source).join() === to.in(entry.translation).join()),
          ]
        : candidates;
    const own = fitting.filter((entry) => entry.file === mirrorOf(file));
    const [first] = [context, true, undefined].flatMap((scope) => own.filter(({ only }) => only === scope));
    if (first || shipped) return first;
    return fitting
      .filter(({ only }) => !only)
      .toSorted((a, b) => Number(a.file > b.file) - Number(a.file < b.file))[0];
  }

  /** The translation that a place shows, if any, with the links and figures that its source has now. */
  translationOf(source: Source, candidates?: TranslationEntry[]): string | undefined {
    const entry = this.entryFor(source, candidates);
    return entry ? this.apply(entry, source.text) : source.shipped;
  }

  apply({ source, translation }: Record<"source" | "translation", string>, text: string): string {
    if (source === text) return translation;
    if (normalizeSource(source) !== normalizeSource(text))
      return this.figures.source.copyFigures(text, translation, this.figures.translation);
    const [before, now] = [linkAddressesIn(source), linkAddressesIn(text)];
    const waiting = groupBy(now.entries(), ([index]) => before[index]);
    return withAddresses(translation, linksIn(translation), ({ address = [] }) => {
      const old = normalizeReferences(translation.slice(...address));
      return waiting.get(old)?.shift()?.[1] ?? now[before.indexOf(old)];
    });
  }
}
