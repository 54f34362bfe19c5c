// A name for programs follows its label, until it is saved or typed by hand.
import { sameFieldIn } from "./fields.ts";
import type { Files } from "./files.ts";
import { suggestName } from "./names.ts";
import { childrenOf, type Field, nameOf } from "../schema/field.ts";
import { listAt, wordsAt } from "../../model/content/json.ts";

const stemFrom = (label: unknown): string =>
  suggestName(wordsAt(label))
    .replace(/^[\d-]+/, "")
    .slice(0, 46);

/** The names of a list's entries. */
export const namesBeside = (list: Field | undefined, name: Field): string[] =>
  listAt(list?.value).map((entry) => wordsAt(entry, nameOf(name)));

export function freeName(label: unknown, taken: string[]): string {
  const stem = stemFrom(label);
  let name = stem;
  for (let count = 2; stem && taken.includes(name); count++) name = `${stem}-${count}`;
  return name;
}

/** The name that follows a label, and what it becomes with the label's new value. */
export function nameFollowing(label: Field, value: unknown, saved: Files): [Field, string] | undefined {
  const { parent: entry } = label;
  const name = entry && childrenOf(entry).find(({ schema }) => schema.madeFrom === nameOf(label));
  if (!name || !entry.parent) return undefined;
  const present = wordsAt(name.value);
  const isMade = [present, present.replace(/-\d+$/, "")].includes(stemFrom(label.value));
  const isSaved = present !== "" && namesBeside(sameFieldIn(saved, entry.parent), name).includes(present);
  const others = namesBeside(entry.parent, name).toSpliced(Number(nameOf(entry)), 1);
  return isMade && !isSaved ? [name, freeName(value, others)] : undefined;
}
