import { isRecord } from "../../model/content/json.ts";
import { type Files, isNamed, withoutFiles } from "./files.ts";
import type { Place } from "../../model/content/place.ts";
import { withField } from "./values.ts";
import type { Field } from "../schema/field.ts";
import { withoutEntries, withTranslationsFollowing } from "./translations.ts";
import { findField } from "./fields.ts";
import { dictionaryOf, otherLanguagesIn } from "./languages.ts";
import { withFraming } from "./media.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";

/** A group of constants goes with its last one. */
function withGroupIfLast(field: Field): Field {
  const { parent } = field;
  return parent?.parent && isRecord(parent.value) && Object.keys(parent.value).length === 1
    ? withGroupIfLast(parent)
    : field;
}

/** Takes out what only spoke of the files that have gone: their crops, and their versions in other languages. */
function withoutTraces(files: Files, gone: string[], definitions: BlockDefinitions): Files {
  const uncropped = gone.reduce((all, path) => withFraming(all, path, undefined, definitions), files);
  return otherLanguagesIn(files).reduce((all, { code }) => {
    const dictionary = dictionaryOf(code, all);
    const versions = dictionary.files.filter(({ source }) => gone.includes(source));
    const rest = withoutEntries(all, dictionary, versions);
    return withoutFiles(
      rest,
      ...versions.map(({ translation }) => translation).filter((file) => !isNamed(file, rest)),
    );
  }, uncropped);
}

/** Deletes the files and constants that the check has found unused. */
export function withoutUnused(files: Files, places: Place[], definitions: BlockDefinitions): Files {
  const rest = places.reduce(
    (all, place) =>
      place.path.length > 0
        ? withField(all, withGroupIfLast(findField(place, all, definitions)), undefined)
        : withoutFiles(all, place.file),
    files,
  );
  const gone = [...files.keys()].filter((path) => !rest.has(path));
  return withTranslationsFollowing(files, withoutTraces(rest, gone, definitions), definitions);
}
