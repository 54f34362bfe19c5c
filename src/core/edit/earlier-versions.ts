// Brings a page back as it once was.
import { constantsOf } from "./constants.ts";
import { type FileChanges, type Files, rewriteFile, textIn, withChanges } from "./files.ts";
import { withValue } from "../json-text/edits.ts";
import { exactValueAt } from "../json-text/exact.ts";
import { constantsIn, constantsPath } from "../read/constants.ts";
import { isText, isTranslationFile } from "../read/inventory.ts";
import { asTyped, placeOf } from "../read/json-node.ts";
import { mirrorOf } from "../translate/dictionary.ts";

/** Whether a file holds the translations of one of some others. */
export const translatesAny = (path: string, sources: string[]): boolean =>
  isTranslationFile(path) && sources.map(mirrorOf).includes(path.split("/").slice(2).join("/"));

const wordsOfVersion = (earlier: Files, paths: Record<string, string>): string =>
  Object.values(paths)
    .filter(isText)
    .map((path) => textIn(earlier, path))
    .join("\n");

/** `paths` gives what each of the page's present files was called then. What it showed and has been deleted since comes back too. */
export function withPageVersion(files: Files, earlier: Files, paths: Record<string, string>): Files {
  const text = wordsOfVersion(earlier, paths);
  const deleted = [...earlier.keys()].filter(
    (path) => !files.has(path) && !path.startsWith("pages/") && text.includes(path),
  );
  const translationsOf = (sources: string[], version: Files): string[] =>
    [...version.keys()].filter((path) => translatesAny(path, sources));
  const changes: FileChanges = [
    ...translationsOf(Object.keys(paths), files).map((path): FileChanges[number] => [path, undefined]),
    ...[...deleted, ...translationsOf(deleted, earlier)].map((path): FileChanges[number] => [
      path,
      earlier.get(path),
    ]),
    ...Object.entries(paths).map(([path, then]): FileChanges[number] => [path, earlier.get(then)]),
  ];
  return withChanges(files, changes);
}

export interface ChangedConstant {
  name: string;
  earlier: string;
  present: string;
}

/** The shared values of that version that have another value now. Other pages show them too, so they are asked about. */
export function constantsChangedSince(
  files: Files,
  earlier: Files,
  paths: Record<string, string>,
): ChangedConstant[] {
  const [old, now] = [constantsOf(earlier), constantsOf(files)];
  const names = new Set(constantsIn(wordsOfVersion(earlier, paths)));
  for (const name of names)
    for (const inner of constantsIn(old.all.get(name)?.node.typed ?? "")) names.add(inner);
  return [...names].flatMap((name) => {
    const [was, is] = [old.all.get(name)?.node, now.all.get(name)?.node];
    const texts = { earlier: old.expand(`{{${name}}}`), present: now.expand(`{{${name}}}`) };
    return was && is && asTyped(was) !== asTyped(is) ? { name, ...texts } : [];
  });
}

export function withEarlierConstant(files: Files, earlier: Files, name: string): Files {
  const [was, is] = [earlier, files].map((version) => constantsOf(version).all.get(name)?.node);
  if (!was || !is) return files;
  const value = exactValueAt(textIn(earlier, constantsPath), placeOf(was).path);
  return rewriteFile(files, constantsPath, (text) => withValue(text, placeOf(is).path, value));
}
