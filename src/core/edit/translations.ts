// A translation belongs to its place: whatever is written for one place, every other goes on showing what it did.
import { type Files, rewriteFile, rootIn, textIn, withoutFiles } from "./files.ts";
import { dictionaryOf, otherLanguagesIn, sourcesInFiles } from "./languages.ts";
import { groupBy } from "../helpers/group-by.ts";
import { nodeIn, withItem, withValue } from "../json-text/edits.ts";
import { isText } from "../read/inventory.ts";
import { placeOf } from "../read/json-node.ts";
import { Dictionary, keyOfText, mirrorOf, type TranslationEntry } from "../translate/dictionary.ts";
import { unusedEntries } from "../translate/progress.ts";
import type { Source } from "../translate/sources.ts";
import { normalizeSource } from "../translate/texts.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { Place } from "../../model/content/place.ts";

export interface TranslationUpdate {
  source: Source;
  /** An empty translation deletes the place's own entry. */
  translation: string;
  /** The entry for its earlier text, which this one replaces. */
  outdated?: TranslationEntry;
}

interface TranslationEdit {
  dictionary: Dictionary;
  /** Every text of the site. */
  sources: Source[];
  updates: TranslationUpdate[];
  /** Entries to delete. */
  dropped?: TranslationEntry[];
  /** The dictionary as it was when typing began. A place that had no translation then may go on borrowing this one. */
  earlier?: Dictionary;
}

export const sourceId = ({ file, context, text }: Source): string => JSON.stringify([file, context, text]);

export const placeOfEntry = ({ folder }: Dictionary, { file, node }: TranslationEntry): Place =>
  node ? placeOf(node) : { file: folder + file, path: [] };

/** An entry of earlier files, as it stands in this dictionary. */
export const sameEntryIn = ({ texts }: Dictionary, entry: TranslationEntry): TranslationEntry | undefined =>
  texts.find(
    ({ file, source, only }) => file === entry.file && source === entry.source && only === entry.only,
  );

/** The ways to give a place a translation, the plainest first. None touches another file's entry. */
function* waysToWrite(
  entries: TranslationEntry[],
  { source, translation, outdated }: TranslationUpdate,
  dictionary: Dictionary,
): Generator<TranslationEntry[]> {
  const [file, shown] = [mirrorOf(source.file), dictionary.entryFor(source, entries)];
  // A constant may have borrowed its entry from one with other figures.
  const isOwn = (entry: TranslationEntry): boolean =>
    entry.file === file && normalizeSource(entry.source) === normalizeSource(source.text);
  if (shown && isOwn(shown) && (shown.only || !translation)) yield entries.filter((entry) => entry !== shown);
  yield entries;
  for (const only of translation ? ([undefined, true, source.context || true] as const) : []) {
    const replaced = entries.find((entry) => isOwn(entry) && entry.only === only);
    const isFree = outdated?.file === file && !entries.some(({ node }) => node === outdated.node);
    const node = replaced?.node ?? (isFree ? outdated.node : undefined);
    const written = { file, source: source.text, translation, only, node };
    yield replaced ? entries.map((entry) => (entry === replaced ? written : entry)) : [...entries, written];
  }
}

/** The entries that one text should have, given the places that show it. */
function entriesFor(
  updates: TranslationUpdate[],
  places: Source[],
  edit: TranslationEdit,
): TranslationEntry[] {
  const { dictionary, earlier = dictionary, dropped = [] } = edit;
  let entries = places
    .slice(0, 1)
    .flatMap((place) => dictionary.candidates(place))
    .filter((entry) => !dropped.includes(entry));
  const waiting = new Set(updates.map(({ source }) => sourceId(source)));
  const kept = new Map(
    places
      .filter((place) => !waiting.has(sourceId(place)) && earlier.translationOf(place) !== undefined)
      .map((place) => [place, dictionary.translationOf(place, entries)]),
  );
  // Once the file that lends an entry has changed it, those that borrow it may need nothing of their own.
  const isBorrower = ({ source }: TranslationUpdate): number =>
    Number(dictionary.entryFor(source)?.file !== mirrorOf(source.file));
  for (const update of updates.toSorted((a, b) => isBorrower(a) - isBorrower(b))) {
    if (update.translation) kept.set(update.source, update.translation);
    const ways = [...waysToWrite(entries, update, dictionary)];
    const keepsAll = (way: TranslationEntry[]): boolean =>
      [...kept].every(([place, shown]) => !shown || dictionary.translationOf(place, way) === shown);
    entries = ways.find(keepsAll) ?? ways.at(-1) ?? entries;
  }
  return entries;
}

/** A file that is left with no entry goes too. */
export function withoutEntries(files: Files, dictionary: Dictionary, entries: TranslationEntry[]): Files {
  return [...new Set(entries)]
    .map((entry) => placeOfEntry(dictionary, entry))
    .toSorted((a, b) => Number(b.path[1]) - Number(a.path[1]))
    .reduce((all, { file, path }) => {
      const rest = rewriteFile(all, file, (text) => withValue(text, path, undefined));
      const isEmpty = ["texts", "files"].every((list) => !nodeIn(textIn(rest, file) ?? "", [list, 0]));
      return isEmpty ? withoutFiles(rest, file) : rest;
    }, files);
}

function withEntryWritten(files: Files, dictionary: Dictionary, entry: TranslationEntry): Files {
  const [{ source, translation, only, node }, { file, path }] = [entry, placeOfEntry(dictionary, entry)];
  const fields = { source, translation, ...(only && { only }) };
  return rewriteFile(files, file, (text) =>
    node
      ? Object.entries({ ...fields, only }).reduce(
          (all, [name, value]) => withValue(all, [...path, name], value),
          text,
        )
      : withItem(text, ["texts"], Infinity, fields),
  );
}

export function withTranslations(files: Files, edit: TranslationEdit): Files {
  const { dictionary, sources, updates, dropped = [] } = edit;
  const placesByKey = groupBy(sources, keyOfText);
  const changes = [...groupBy(updates, ({ source }) => keyOfText(source))].map(([key, some]) => {
    const places = [...some.map(({ source }) => source), ...(placesByKey.get(key) ?? [])];
    return {
      before: some.flatMap(({ source }) => dictionary.candidates(source)),
      after: entriesFor(some, places, edit),
    };
  });
  const [before, after] = [
    new Set(changes.flatMap((each) => each.before)),
    changes.flatMap((each) => each.after),
  ];
  const staying = new Set(after.map(({ node }) => node));
  const gone = [...before, ...dropped, ...updates.flatMap(({ outdated }) => outdated ?? [])];
  const written = after
    .filter((entry) => !before.has(entry))
    .reduce((all, entry) => withEntryWritten(all, dictionary, entry), files);
  return withoutEntries(
    written,
    dictionary,
    gone.filter(({ node }) => !staying.has(node)),
  );
}

/** A text that an edit has reworded, with the same change as it applies to a translation. */
export interface Rewording {
  file: string;
  was: string;
  now: string;
  reword(translation: string): string;
}

interface TextChanges {
  rewordings?: Rewording[];
  renamed?: Record<"from" | "to", string>;
}

/**
 * Has the translations follow an edit that moved or removed texts. Those that nothing shows any more go, and so do those
 * of a deleted file. Every text that is left keeps the translation that it showed.
 */
export function withTranslationsFollowing(
  before: Files,
  after: Files,
  definitions: BlockDefinitions,
  { rewordings = [], renamed }: TextChanges = {},
): Files {
  // A broken file hides its texts, whose translations would seem unused.
  const isReadable = [...after.keys()].every(
    (path) => !isText(path) || !path.endsWith(".json") || rootIn(after, path),
  );
  return otherLanguagesIn(after).reduce((files, { code }) => {
    const dictionary = dictionaryOf(code, files);
    const [earlier, sources] = [
      sourcesInFiles(before, definitions, code),
      sourcesInFiles(files, definitions, code),
    ];
    const [wasUnused, isUnused] = [
      new Set(unusedEntries(dictionary, earlier)),
      new Set(unusedEntries(dictionary, sources)),
    ];
    const deleted = [...before.keys()].filter((file) => !after.has(file)).map(mirrorOf);
    const dropped = dictionary.texts.filter(
      (entry) => deleted.includes(entry.file) || (isReadable && isUnused.has(entry) && !wasUnused.has(entry)),
    );
    const updates = sources.flatMap((source): TranslationUpdate[] => {
      const rewording = rewordings.find(({ file, now }) => file === source.file && now === source.text);
      const text = rewording?.was ?? source.text;
      const file = source.file === renamed?.to ? renamed.from : source.file;
      const shown = dictionaryOf(code, before).translationOf({ ...source, file, text });
      const entry = dictionary.entryFor({ ...source, text });
      const outdated = entry && dropped.includes(entry) ? entry : undefined;
      if (shown && rewording) return [{ source, translation: rewording.reword(shown), outdated }];
      return shown && (outdated || shown !== dictionary.translationOf(source))
        ? [{ source, translation: shown }]
        : [];
    });
    return withTranslations(files, { dictionary, sources, updates, dropped });
  }, after);
}
