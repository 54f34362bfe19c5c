import { isRecord } from "../../model/json.ts";
import { type Files, without } from "../files/files.ts";
import { type Place, valueAt } from "../files/place.ts";
import type { Finding } from "../worker/findings.ts";
import { withField } from "./edits.ts";
import { childrenOf, type Field, fieldAt } from "./field.ts";
import { dictionaryOf, otherLanguagesIn, placeOfEntry, withoutEntries } from "./translations.ts";

export const isUnused = ({ severity, message }: Finding): boolean =>
  severity === "warning" && /^(This file|The constant "[^"]*") is unused\b/.test(message);

/** A group of constants goes with its last one. */
function withGroupIfLast(field: Field): Field {
  const { parent } = field;
  return parent?.parent && isRecord(parent.value) && Object.keys(parent.value).length === 1
    ? withGroupIfLast(parent)
    : field;
}

/** Takes out files and constants, and what only spoke of such a file: its crop, and its version in another language. */
export function withoutUnused(files: Files, places: Place[]): Files {
  const rest = places.reduce(
    (all, place) =>
      place.path.length > 0
        ? withField(all, withGroupIfLast(fieldAt(place, all)), undefined)
        : without(all, place.file),
    files,
  );
  const isGone = (path: unknown): boolean => files.has(String(path)) && !rest.has(String(path));
  const entries = otherLanguagesIn(rest).flatMap(({ code }) => {
    const dictionary = dictionaryOf(code, rest);
    return dictionary.files
      .filter(({ source }) => isGone(source))
      .map((entry) => placeOfEntry(dictionary, entry));
  });
  const crops = childrenOf(fieldAt({ file: "pictures.json", path: ["pictures"] }, rest)).filter(({ value }) =>
    isGone(valueAt(value, "file")),
  );
  return crops.reduceRight((all, crop) => withField(all, crop, undefined), withoutEntries(rest, entries));
}
