// The unsaved work as separate changes. It is read from the files, so it holds however they came to differ.
import { constantsOf } from "./constants.ts";
import { type ChangedPart, changeOfFile } from "./file-parts.ts";
import { changesBetween, type EditContext, type Files, textIn } from "./files.ts";
import { storyRoutesIn } from "./news.ts";
import { sectorMentions } from "../lab/renaming.ts";
import { findRenames } from "../merge/renames.ts";
import { isText, routeOfFile, topFiles } from "../read/inventory.ts";
import { mirrorOf } from "../translate/dictionary.ts";

export interface UnsavedChange {
  /** What was done comes first, and then all that has followed it. */
  parts: ChangedPart[];
  /** The present files with this change taken back. */
  without(): Files;
}

/** All that one part of the content can call another by, as it stands in a file's text. */
const namesIn = (files: Files): Set<string> =>
  new Set([
    ...[...files.keys()]
      .filter((path) => !topFiles.includes(path))
      .map((path) => (path.startsWith("pages/") ? routeOfFile(path) : path)),
    ...storyRoutesIn(files).flatMap((route) => route ?? []),
    ...constantsOf(files).all.keys(),
    ...sectorMentions(files),
  ]);

const onlyIn = (names: Set<string>, others: Set<string>): string[] =>
  [...names].filter((name) => !others.has(name));

function mentions(name: string, file: string, files: Files): number {
  const pieces = (isText(file) && textIn(files, file)?.split(name)) || [];
  return pieces.filter(
    (after, index) => index > 0 && !/^[\w/-]/.test(after) && !/[\w-]/.test(pieces[index - 1]?.at(-1) ?? ""),
  ).length;
}

/** A part that brings or takes a name is one change with each part that follows that name. So no rename is halved. */
export function unsavedChanges(files: Files, context: EditContext): UnsavedChange[] {
  const changed = changesBetween(context.saved, files).map(([file]) => changeOfFile(file, files, context));
  const [names, renames] = [namesIn(files), findRenames(context.saved, files)];
  const all = changed.flatMap(({ parts, without }) =>
    parts.map((part) => {
      const undone = without(files, [part]);
      const earlier = namesIn(undone);
      return { part, undone, names: [...onlyIn(names, earlier), ...onlyIn(earlier, names)] };
    }),
  );
  type Part = (typeof all)[number];

  function leads({ part: { file, path, verb }, names: own }: Part, { part: other, undone }: Part): boolean {
    const comesOrGoes = path.length === 0 && verb !== "changed";
    return (
      (comesOrGoes && /^translations\/[^/]+\/(.+)/.exec(other.file)?.[1] === mirrorOf(file)) ||
      renames.some(({ from, to }) => to === file && from === other.file) ||
      own.some((name) => mentions(name, other.file, files) !== mentions(name, other.file, undone))
    );
  }

  const rank = ({ part, names: own }: Part): number =>
    own.length === 0 || part.file.startsWith("translations/") ? 2 : Number(part.verb === "deleted");
  const left = new Set(all);
  return all.flatMap((first) => {
    if (!left.delete(first)) return [];
    const group = [first];
    for (const member of group)
      for (const other of left)
        if ((leads(member, other) || leads(other, member)) && left.delete(other)) group.push(other);
    const parts = group.toSorted((a, b) => rank(a) - rank(b)).map(({ part }) => part);
    return { parts, without: () => changed.reduce((rest, { without }) => without(rest, parts), files) };
  });
}
