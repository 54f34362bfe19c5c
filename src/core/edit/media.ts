// Pictures and downloads: adding one, naming it in a field, cropping it, and giving it another language's version.
import { dequal } from "dequal";
import { findField } from "./fields.ts";
import { type Files, isNamed, rewriteFile, withChanges, withoutFiles } from "./files.ts";
import { dictionaryOf } from "./languages.ts";
import { placeOfEntry } from "./translations.ts";
import { withAnswer, withField, withoutStandInNote } from "./values.ts";
import { withValue } from "../json-text/edits.ts";
import { childOf, childrenOf, type Field } from "../schema/field.ts";
import { mirrorOf } from "../translate/dictionary.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { listAt, wordsAt } from "../../model/content/json.ts";

export interface NewMedia {
  name: string;
  bytes: Uint8Array;
}

/** Where an upload goes without taking another file's place. Some systems ignore capitals. */
function freePath({ name, bytes }: NewMedia, files: Files): string {
  const taken = new Set([...files.keys()].map((path) => path.toLowerCase()));
  for (let count = 1; ; count++) {
    const path = `media/${count > 1 ? name.replace(/\.\w*$/, `-${count}$&`) : name}`;
    if (!taken.has(path) || dequal(files.get(path), bytes)) return path;
  }
}

/** Adds a file to the media folder, and says where. */
export function withMediaAdded(files: Files, media: NewMedia): [Files, path: string] {
  const path = freePath(media, files);
  return [withChanges(files, [[path, media.bytes]]), path];
}

/** Sets a field to a new upload, to a file that the site has, or to none. */
export function withMediaChosen(
  files: Files,
  field: Field,
  chosen: NewMedia | string | undefined,
  saved: Files,
): Files {
  const [added, path] = typeof chosen === "object" ? withMediaAdded(files, chosen) : [files, chosen];
  const [after, earlier] = [withAnswer(added, field, path, saved), wordsAt(field.value)];
  // An upload that is replaced before it was saved is deleted again.
  return after.has(earlier) && !saved.has(earlier) && !isNamed(earlier, after)
    ? withoutFiles(after, earlier)
    : after;
}

/** The file that a field names keeps its address, so links to it go on working. */
export const withNewVersion = (files: Files, field: Field, bytes: Uint8Array): Files =>
  withoutStandInNote(withChanges(files, [[wordsAt(field.value), bytes]]), field, true);

export type CropChoice = { focus: Record<"x" | "y", number> } | { whole: true };

/** The entry of pictures.json for a picture, whether it has one yet or not. */
export function framingOf(path: string, files: Files, definitions: BlockDefinitions): Field {
  const list = findField({ file: "pictures.json", path: ["pictures"] }, files, definitions);
  return (
    childrenOf(list).find(({ value }) => wordsAt(value, "file") === path) ??
    childOf(list, listAt(list.value).length)
  );
}

/** With no framing, the site chooses the crop again. */
export function withFraming(
  files: Files,
  path: string,
  framing: CropChoice | undefined,
  definitions: BlockDefinitions,
): Files {
  const entry = framingOf(path, files, definitions);
  return entry.node || framing ? withField(files, entry, framing && { file: path, ...framing }) : files;
}

interface MediaTranslation {
  language: string;
  source: string;
  /** The new translated file. Without one, the present file is only marked as matching `version`. */
  upload?: NewMedia;
  version: string;
  /** A new entry goes among the translations of this file. */
  file: string;
}

export function withMediaTranslated(
  files: Files,
  { language, source, upload, version, file }: MediaTranslation,
): Files {
  const dictionary = dictionaryOf(language, files);
  const entry = dictionary.files.find((each) => each.source === source);
  const [added, translation] = upload ? withMediaAdded(files, upload) : [files, entry?.translation];
  const place = entry
    ? placeOfEntry(dictionary, entry)
    : { file: dictionary.folder + mirrorOf(file), path: ["files", Infinity] };
  return rewriteFile(added, place.file, (text) =>
    withValue(text, place.path, { source, translation, version }),
  );
}
