// A stand-in note is free text. What it asks for is told by the stand-ins beside it, and by its schema's `about`.
import { describesStandIn, knownByName, standInOf } from "../check/stand-ins.ts";
import { sameFieldIn } from "./fields.ts";
import type { Files } from "./files.ts";
import { allIn, childOf, childrenOf, type Field, isRequired, trailTo } from "../schema/field.ts";
import { wordsAt } from "../../model/content/json.ts";
import { liesIn } from "../../model/content/place.ts";

const namedField = ({ parent, schema }: Field): Field | undefined =>
  parent && schema.about ? childOf(parent, schema.about) : undefined;

/** The field that a note is about, while nothing stands in it. Once the note is gone, the check could not tell. */
export function emptySubject(note: Field): Field | undefined {
  const named = namedField(note);
  return named && !wordsAt(named.value).trim() ? named : undefined;
}

/** The fields that can be seen not to be done. */
function undoneFields(note: Field): Field[] {
  const empty = emptySubject(note);
  const standIns = allIn(note.parent ?? note).filter(
    ({ node }) => standInOf(node, knownByName) ?? describesStandIn(node, knownByName),
  );
  return empty ? [empty, ...standIns] : standIns;
}

/** Where the work that a note asks for goes on. */
export const subjectOfNote = (note: Field): Field | undefined =>
  undoneFields(note)[0] ??
  namedField(note) ??
  (note.parent && childrenOf(note.parent).find((field) => isRequired(field) && field.node?.typed));

/**
 * The note that a change to a field has settled, by doing the last thing that it asked for. Where that cannot be seen,
 * as with "Describe the device", only a person settles it. A file's new version has kept the stand-in's name.
 */
export function noteSettledBy(field: Field, after: Files, isNewVersion = false): Field | undefined {
  const note = trailTo(field.parent)
    .flatMap(childrenOf)
    .findLast(({ kind, node }) => kind === "placeholder" && node);
  if (!note) return undefined;
  const isAsked = [...undoneFields(note), namedField(note)].some((asked) => asked && liesIn(asked, field));
  const left = undoneFields(sameFieldIn(after, note)).filter(
    (each) => !(isNewVersion && liesIn(each, field)),
  );
  return isAsked && left.length === 0 ? note : undefined;
}
