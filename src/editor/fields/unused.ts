import { isRecord } from "../../model/content/json.ts";
import { type Files, isNamed, withoutFiles } from "../files/files.ts";
import { type Place, wordsAt } from "../files/place.ts";
import { withField } from "./edits.ts";
import { childrenOf, type Field, fieldAt } from "./field.ts";
import { dictionaryOf, otherLanguagesIn, placeOfEntry, withoutEntries } from "./translations.ts";

/** A group of constants goes with its last one. */
function withGroupIfLast(field: Field): Field {
  const { parent } = field;
  return parent?.parent && isRecord(parent.value) && Object.keys(parent.value).length === 1
    ? withGroupIfLast(parent)
    : field;
}

/** Takes out what only spoke of the files that have gone: their crops, and their versions in other languages. */
function withoutTraces(files: Files, gone: string[]): Files {
  const versions = otherLanguagesIn(files).flatMap(({ code }) => {
    const dictionary = dictionaryOf(code, files);
    return dictionary.files
      .filter(({ source }) => gone.includes(source))
      .map((entry) => ({ file: entry.translation, entry: placeOfEntry(dictionary, entry) }));
  });
  const crops = childrenOf(fieldAt({ file: "pictures.json", path: ["pictures"] }, files)).filter(
    ({ value }) => gone.includes(wordsAt(value, "file")),
  );
  const rest = crops.reduceRight(
    (all, crop) => withField(all, crop, undefined),
    withoutEntries(
      files,
      versions.map(({ entry }) => entry),
    ),
  );
  return withoutFiles(rest, ...versions.map(({ file }) => file).filter((file) => !isNamed(file, rest)));
}

export function withoutUnused(files: Files, places: Place[]): Files {
  const rest = places.reduce(
    (all, place) =>
      place.path.length > 0
        ? withField(all, withGroupIfLast(fieldAt(place, all)), undefined)
        : withoutFiles(all, place.file),
    files,
  );
  return withoutTraces(
    rest,
    [...files.keys()].filter((path) => !rest.has(path)),
  );
}
