import { nodeAt } from "../read/json-node.ts";
import { namesIn, nodeIn, withValue } from "../json-text/edits.ts";
import { Verbatim } from "../json-text/layout.ts";
import { isList } from "../../model/content/json.ts";
import { type Files, rewriteFile, textIn, withText } from "./files.ts";
import { alternativesIn, childOf, type Field, isEntry, isRequired, nameOf } from "../schema/field.ts";
import { nameFollowing } from "./made-names.ts";
import { noteSettledBy } from "./stand-in-notes.ts";
import { sameFieldIn } from "./fields.ts";
import { storyItemsIn, storyRouteIn, storyRoutesIn } from "./news.ts";
import { isDraft } from "../read/schedules.ts";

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
  return rewriteFile(files, file, (text) => withValue(text, path, value, order));
}

/** Deletes a placeholder note once a change to a field has done the last thing that it asks for. */
export function withoutStandInNote(files: Files, field: Field, isNewVersion = false): Files {
  const note = noteSettledBy(field, files, isNewVersion);
  return note ? withField(files, note, undefined) : files;
}

function withMadeNames(files: Files, field: Field, value: unknown, saved: Files): Files {
  const following = nameFollowing(field, value, saved);
  return following ? withField(files, ...following) : files;
}

/** A saved story keeps its address when its headline or its day is corrected. A sample that is replaced does not. */
function withStoryAddressKept(
  before: Files,
  files: Files,
  { file, path, parent }: Field,
  saved: Files,
): Files {
  if (file !== "news.json" || !parent || !["title", "created"].includes(path.slice(2).join())) return files;
  const route = storyRouteIn(before, sameFieldIn(before, parent).node);
  const [name, address] = [route?.split("/").at(-1), childOf(sameFieldIn(files, parent), "address")];
  const isSaved = storyItemsIn(saved).some(
    (item) =>
      !isDraft(item) && !nodeAt(item, "placeholder") && storyRouteIn(saved, item)?.endsWith(`/${name}`),
  );
  // The address may still be this story's, or that of the one that it was copied from.
  return name && isSaved && !address.node && !storyRoutesIn(files).includes(route)
    ? withField(files, address, name)
    : files;
}

/** Sets one of a group's mutually exclusive fields, and removes the others. */
export function withAlternative(files: Files, chosen: Field, value: unknown, saved: Files): Files {
  const { parent = chosen } = chosen;
  return alternativesIn(parent.schema)
    .filter((name) => name !== nameOf(chosen))
    .reduce(
      (all, name) => withField(all, childOf(parent, name), undefined),
      withoutStandInNote(withField(files, chosen, value, saved), chosen),
    );
}

/** What a control does with its new value. An optional field that is emptied goes. */
export function withAnswer(files: Files, field: Field, answer: unknown, saved: Files): Files {
  const isKept = isRequired(field) || field.usual !== undefined;
  const given = answer instanceof Verbatim ? Number(answer.text) : answer;
  const isUsual = given === field.usual && !nodeIn(textIn(saved, field.file) ?? "", field.path);
  const value = (answer === "" && !isKept) || isUsual ? undefined : answer;
  if (value === field.value) return files;
  const answered = withoutStandInNote(withField(files, field, value, saved), field);
  return withStoryAddressKept(files, withMadeNames(answered, field, value, saved), field, saved);
}
