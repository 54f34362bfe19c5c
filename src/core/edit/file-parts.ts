// Cuts the change to one file into parts that can be taken back by themselves: a field, or an entry of a list.
import { findField } from "./fields.ts";
import { type EditContext, type Files, rewriteFile, textIn, withChanges } from "./files.ts";
import { originsIn } from "./following.ts";
import { namesIn, nodeIn, verbatim, verbatimItems, withItems, withValue } from "../json-text/edits.ts";
import type { Verbatim } from "../json-text/layout.ts";
import { isTranslationFile } from "../read/inventory.ts";
import { childOf, type Field, isGroup } from "../schema/field.ts";
import { isList, isRecord } from "../../model/content/json.ts";
import type { Place } from "../../model/content/place.ts";

/** The place is in the present files, or for what was deleted in the saved ones. */
export interface ChangedPart extends Place {
  verb: "added" | "changed" | "deleted";
}

/** Past this, as after an import, a file's change is one part. */
const mostParts = 20;

/** One entry's index as it was saved and as it is now. */
type Slot = Partial<Record<"was" | "now", number>>;

const verbOf = (was: unknown, now: unknown): ChangedPart["verb"] =>
  was === undefined ? "added" : now === undefined ? "deleted" : "changed";

/** The entries of both versions of a list in one order. Nothing if they have changed places. */
function slotsOf(was: Field, now: Field): Slot[] | undefined {
  const [before, after] = [was.value, now.value];
  if (!isList(before) || !isList(after) || !isGroup(childOf(now, 0))) return undefined;
  const slots: Slot[] = [];
  let next = 0;
  for (const [index, origin] of originsIn(was, now).entries()) {
    if (origin && origin.index < next) return undefined;
    while (origin && next < origin.index) slots.push({ was: next++ });
    slots.push({ was: origin && next++, now: index });
  }
  while (next < before.length) slots.push({ was: next++ });
  return slots;
}

interface FieldChange {
  parts: ChangedPart[];
  /** The file's text with some of these parts taken back. */
  without(text: string, isDropped: (part: ChangedPart) => boolean): string;
}

function changeOf(was: Field, now: Field, [savedText, presentText]: [string, string]): FieldChange {
  const { file, path } = now;
  const [before, after] = [savedText, presentText].map((text): Verbatim | undefined => {
    const node = nodeIn(text, path);
    return node && verbatim(text, node);
  });
  if (before?.text === after?.text) return { parts: [], without: (text) => text };
  const slots = slotsOf(was, now);
  if (!slots) {
    const part = { file, path, verb: verbOf(before, after) };
    return {
      parts: [part],
      without: (text, isDropped) =>
        isDropped(part) ? withValue(text, path, before, namesIn(nodeIn(savedText, []))) : text,
    };
  }
  const [savedItems, items] = [verbatimItems(savedText, path), verbatimItems(presentText, path)];
  const entries = slots.map((slot) => {
    const [earlier, item] = [savedItems[slot.was ?? -1], items[slot.now ?? -1]];
    const part = { file, path: [...path, slot.now ?? slot.was ?? 0], verb: verbOf(earlier, item) };
    return { earlier, item, part: earlier?.text === item?.text ? undefined : part };
  });
  return {
    parts: entries.flatMap(({ part }) => part ?? []),
    without: (text, isDropped) =>
      withItems(
        text,
        path,
        entries.flatMap(({ earlier, item, part }) => (part && isDropped(part) ? earlier : item) ?? []),
      ),
  };
}

export interface FileParts {
  parts: ChangedPart[];
  /** Takes some parts back, in files that still have this one as it was given. Other files' parts are passed over. */
  without(files: Files, dropped: ChangedPart[]): Files;
}

export function changeOfFile(file: string, present: Files, { saved, definitions }: EditContext): FileParts {
  const rootOf = (files: Files): Field => findField({ file, path: [] }, files, definitions);
  const [was, now] = [rootOf(saved), rootOf(present)];
  const names =
    isRecord(was.value) && isRecord(now.value) && !isTranslationFile(file)
      ? Object.keys({ ...now.value, ...was.value })
      : [];
  const fields = names.map((name) =>
    changeOf(childOf(was, name), childOf(now, name), [
      textIn(saved, file) ?? "",
      textIn(present, file) ?? "",
    ]),
  );
  const found = fields.flatMap(({ parts }) => parts);
  const parts =
    found.length > 0 && found.length <= mostParts
      ? found
      : [{ file, path: [], verb: verbOf(saved.get(file), present.get(file)) }];
  function without(files: Files, dropped: ChangedPart[]): Files {
    const isDropped = (part: ChangedPart): boolean => dropped.includes(part);
    if (!parts.some(isDropped)) return files;
    return parts.every(isDropped)
      ? withChanges(files, [[file, saved.get(file)]])
      : rewriteFile(files, file, (text) =>
          fields.reduce((all, field) => field.without(all, isDropped), text),
        );
  }
  return { parts, without };
}
