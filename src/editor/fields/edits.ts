import {
  itemsIn,
  namesIn,
  newJsonFile,
  nodeIn,
  withItem,
  withItems,
  withValue,
} from "../../core/json-text/edits.ts";
import { Verbatim } from "../../core/json-text/layout.ts";
import { fileKindOf } from "../../core/read/content.ts";
import { isList, isRecord } from "../../model/content/json.ts";
import { type Files, textIn, withText } from "../files/files.ts";
import { type Place, wordsAt } from "../files/place.ts";
import {
  allIn,
  childOf,
  childrenOf,
  type Field,
  isEntry,
  isRare,
  isRequired,
  nameOf,
  trailTo,
} from "./field.ts";
import { suggestName } from "./names.ts";

export const newFile = (file: string, fields: object = {}): string =>
  newJsonFile(file, fileKindOf(file), fields);

export const rewritten = (files: Files, file: string, rewrite: (text: string) => string): Files =>
  withText(files, file, rewrite(textIn(files, file) ?? newFile(file)));

/** Sets a field, or with no value removes it. One that `saved` has goes back to where it stood there. */
export function withField(files: Files, field: Field, value: unknown, saved?: Files): Files {
  const { file, path, parent } = field;
  if (!parent) return withText(files, file, String(value ?? ""));
  const isLastEntry =
    value === undefined && isEntry(field) && isList(parent.value) && parent.value.length === 1;
  if (isLastEntry && parent.schema.minItems && !isRequired(parent))
    return withField(files, parent, undefined);
  const earlier =
    field.value === undefined && saved ? namesIn(nodeIn(textIn(saved, file) ?? "", parent.path)) : [];
  const order = earlier.includes(nameOf(field)) ? earlier : Object.keys(parent.schema.properties ?? {});
  return rewritten(files, file, (text) => withValue(text, path, value, order));
}

const noteIn = (group: Field): Field | undefined =>
  childrenOf(group).find(({ kind, value }) => kind === "placeholder" && value !== undefined);

/** Whoever changes what a stand-in says or shows has replaced it, so its note goes. */
export function withoutStandInNote(files: Files, field: Field): Files {
  const note = trailTo(field.parent)
    .flatMap((group) => noteIn(group) ?? [])
    .at(-1);
  return note && !isRare(field) && field.kind !== "draft" ? withField(files, note, undefined) : files;
}

/** A name for programs follows its label, until it is saved or typed by hand. */
function withMadeNames(files: Files, field: Field, value: unknown, saved: Files): Files {
  const nameFrom = (label: unknown): string =>
    suggestName(wordsAt(label))
      .replace(/^[\d-]+/, "")
      .slice(0, 50);
  const made =
    field.parent && childrenOf(field.parent).find(({ schema }) => schema.madeFrom === nameOf(field));
  if (!made || made.value !== nameFrom(field.value)) return files;
  const isSaved = made.value && nodeIn(textIn(saved, made.file) ?? "", made.path)?.value === made.value;
  return isSaved ? files : withField(files, made, nameFrom(value));
}

/** What a control does with its new value. An optional field that is emptied goes. */
export function withAnswer(files: Files, field: Field, answer: unknown, saved: Files): Files {
  const isKept = isRequired(field) || field.usual !== undefined;
  const given = answer instanceof Verbatim ? Number(answer.text) : answer;
  const isUsual = given === field.usual && !nodeIn(textIn(saved, field.file) ?? "", field.path);
  const value = (answer === "" && !isKept) || isUsual ? undefined : answer;
  if (value === field.value) return files;
  return withMadeNames(withoutStandInNote(withField(files, field, value, saved), field), field, value, saved);
}

export const withEntryAt = (files: Files, list: Field, index: number, value: unknown): Files =>
  isList(list.value)
    ? rewritten(files, list.file, (text) => withItem(text, list.path, index, value))
    : withField(files, list, [value]);

export const withEntryMoved = (files: Files, { file, path }: Place, from: number, to: number): Files =>
  rewritten(files, file, (text) => {
    const items = itemsIn(text, path);
    return withItems(text, path, items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1)));
  });

/** The copy has none of the names that links use, since each can stand only once in a page. */
export function withEntryCopied(files: Files, list: Field, index: number): Files {
  const entry = childOf(list, index);
  const original = itemsIn(textIn(files, list.file) ?? "", list.path)[index]?.text ?? "";
  const names = isRecord(entry.value) ? allIn(entry).filter(({ kind }) => kind === "anchor") : [];
  const copy = names.reduce(
    (text, { path }) => withValue(text, path.slice(entry.path.length), undefined),
    original,
  );
  return withEntryAt(files, list, index + 1, new Verbatim(copy));
}
