import { sameFieldIn } from "./fields.ts";
import { type Files, rewriteFile, textIn } from "./files.ts";
import { freeName, namesBeside } from "./made-names.ts";
import { withTranslationsFollowing } from "./translations.ts";
import { withField } from "./values.ts";
import { verbatimItems, withItem, withItems, withValue } from "../json-text/edits.ts";
import { Verbatim } from "../json-text/layout.ts";
import { allIn, childOf, childrenOf, type Field, nameOf } from "../schema/field.ts";
import { isList, isRecord } from "../../model/content/json.ts";
import type { Place } from "../../model/content/place.ts";

export const withEntryAt = (files: Files, list: Field, index: number, value: unknown): Files =>
  isList(list.value)
    ? rewriteFile(files, list.file, (text) => withItem(text, list.path, index, value))
    : withField(files, list, [value]);

export const withEntryMoved = (files: Files, { file, path }: Place, from: number, to: number): Files =>
  rewriteFile(files, file, (text) => {
    const items = verbatimItems(text, path);
    return withItems(text, path, items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1)));
  });

/** A name can stand only once, so the copy has none of those that links use, and its own for programs. */
export function withEntryCopied(files: Files, list: Field, index: number): Files {
  const entry = childOf(list, index);
  const original = verbatimItems(textIn(files, list.file) ?? "", list.path)[index]?.text ?? "";
  const names = isRecord(entry.value) ? allIn(entry).filter(({ kind }) => kind === "anchor") : [];
  let copy = names.reduce(
    (text, { path }) => withValue(text, path.slice(entry.path.length), undefined),
    original,
  );
  for (const name of childrenOf(entry)) {
    const { madeFrom } = name.schema;
    if (madeFrom)
      copy = withValue(
        copy,
        [nameOf(name)],
        freeName(childOf(entry, madeFrom).value, namesBeside(list, name)),
      );
  }
  return withEntryAt(files, list, index + 1, new Verbatim(copy));
}

/** The translations that only this entry had go with it, so that none is offered for the next one. */
export const withEntryDeleted = (files: Files, entry: Field): Files =>
  withTranslationsFollowing(files, withField(files, entry, undefined), entry.definitions);

/** Makes one change to a table's headings and to each of its rows, so that a column comes, moves and goes as a whole. */
export const withEachTableLine = (
  files: Files,
  { headings, rows }: Record<"headings" | "rows", Field>,
  edit: (files: Files, line: Field) => Files,
): Files => [headings, ...childrenOf(rows)].reduce((all, line) => edit(all, sameFieldIn(all, line)), files);
