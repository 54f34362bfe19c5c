// A place counts its way through lists, so it has to be found again when entries have come, gone or moved.
import type { Files } from "./files.ts";
import { type Origins, pairEntries } from "../merge/pairing.ts";
import { type Traits, traitsOf } from "../merge/traits.ts";

import { childOf, type Field } from "../schema/field.ts";
import { sameFieldIn } from "./fields.ts";
import { listAt } from "../../model/content/json.ts";

const traitsIn = ({ value, schema, definitions }: Field): Traits[] =>
  listAt(value).map((entry) => traitsOf(entry, schema.items ?? {}, definitions));

export const originsIn = (earlier: Field, later: Field): Origins =>
  pairEntries(traitsIn(earlier), traitsIn(later));

interface FollowOptions {
  /** The file's present name. */
  file?: string;
  /** Whether an entry that has only taken another's position counts as that entry. */
  mayGuess?: boolean;
}

/** Where a field of earlier files stands in these. Nothing if it has gone. */
export function followField(field: Field, files: Files, options: FollowOptions = {}): Field | undefined {
  const [{ parent }, step = ""] = [field, field.path.at(-1)];
  if (!parent) return sameFieldIn(files, { ...field, file: options.file ?? field.file });
  const holder = followField(parent, files, options);
  if (!holder) return undefined;
  if (typeof step === "string" || holder.value === parent.value) return childOf(holder, step);
  const index = originsIn(parent, holder).findIndex(
    (origin) => origin?.index === step && (options.mayGuess || !origin.isGuess),
  );
  return index < 0 ? undefined : childOf(holder, index);
}

/** The field itself, or else the nearest thing around it that is still there. */
export const followNearest = (field: Field, files: Files, file = field.file): Field =>
  followField(field, files, { file }) ??
  (field.parent ? followNearest(field.parent, files, file) : sameFieldIn(files, { ...field, file }));
