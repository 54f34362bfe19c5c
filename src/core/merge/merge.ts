// Puts one's own changes onto what others have changed meanwhile. Where that would take a guess, it asks.
import { dequal } from "dequal";
import { nodeIn, treeOf } from "../json-text/edits.ts";
import { spliceText } from "../json-text/entries.ts";
import { isText } from "../read/inventory.ts";
import { fileKindOf, fileSchemas } from "../schema/schemas.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { parseExactly } from "../json-text/exact.ts";
import { changesBetween, encodeLike, type Files, textOf, withChanges, withoutFiles } from "../edit/files.ts";
import { mergeJson } from "./json.ts";
import { findRenames, type Rename, withFileRenamed, withTranslationFiles } from "./renames.ts";
import { mergeLines, mergeMarkdown } from "./running-text.ts";
import {
  type Answer,
  type Ask,
  askWhich,
  convertQuestions,
  mapVersions,
  mergeWhole,
  otherSide,
  type Question,
  type Side,
  sides,
  type Texts,
  tryMerge,
  unopposedSide,
  type Versions,
} from "./versions.ts";

/** A question about one file. Its values are JSON values, texts, a picture's bytes, or a moved page's file name. */
export type Conflict = Question<unknown> & { file: string };

function mergeText(
  path: string,
  texts: Texts,
  definitions: BlockDefinitions,
  ask: Ask<unknown>,
): string | undefined {
  const { theirs } = texts;
  const isJson = path.endsWith(".json");
  if (isJson && Object.values(texts).some((text) => text !== undefined && !treeOf(text))) {
    const together = tryMerge((trial) => mergeLines(texts, (text) => text.split(/\r?\n/), trial));
    return askWhich<string>(ask, "broken", texts, { together })[0];
  }
  const askAboutValues = isJson ? convertQuestions(ask, parseExactly) : ask;
  if (texts.mine === undefined || theirs === undefined) return mergeWhole<string>(texts, askAboutValues);
  if (!isJson) return mergeMarkdown(texts, ask);
  // Finds each version's root value, without the comments and white space around it.
  const [roots, { offset = 0, length = 0 } = {}] = [
    mapVersions(texts, (text = "") => {
      const root = nodeIn(text, []);
      return root && text.slice(root.offset, root.offset + root.length);
    }),
    nodeIn(theirs, []),
  ];
  const merged = mergeJson(roots, fileSchemas[fileKindOf(path)], definitions, askAboutValues);
  return spliceText(theirs, offset, offset + length, merged);
}

function mergeFile(
  path: string,
  bytes: Versions<Uint8Array | undefined>,
  definitions: BlockDefinitions,
  ask: Ask<unknown>,
): Uint8Array | undefined {
  if (unopposedSide(bytes) || !isText(path)) return mergeWhole<Uint8Array>(bytes, ask);
  const texts = mapVersions(bytes, (data) => data && textOf(data));
  const text = mergeText(path, texts, definitions, ask);
  return text === undefined ? undefined : encodeLike(bytes.theirs ?? bytes.mine, text);
}

/** Gives a file that one side has moved the same name in all three versions, or asks what is to become of it. */
function followRename(
  versions: Versions<Files>,
  side: Side,
  { from, to, isGuess }: Rename,
  theirTarget: string | undefined,
  answer: (conflict: Conflict) => Answer,
): Versions<Files> {
  const other = otherSide(side);
  const name = versions[other].has(from) ? from : theirTarget;
  const isUntouched = name === from && dequal(versions.base.get(from), versions[other].get(from));
  const isTaken = name !== to && versions[other].has(to);
  if (isTaken || (isGuess && (isUntouched || !name))) return versions;
  const renameAll = (target: string): Versions<Files> =>
    mapVersions(versions, (files, version) =>
      withFileRenamed(files, version === side ? to : version === other ? (name ?? from) : from, target),
    );
  if (name === to || (name === from && !isGuess)) return renameAll(to);
  const [mine = [], theirs = []] = sides.map((each) => (each === side ? [to] : name ? [name] : []));
  const file = mine[0] ?? from;
  const ask = (together?: string[]): Answer =>
    answer({ file, path: [], reason: "moved", base: [from], choices: { mine, theirs, together } });
  if (name === from) {
    const given = ask([to]);
    if (given === "together") return renameAll(to);
    // The two files are different pages, so the changed one is either deleted or kept beside the new one.
    const dropped = given === side ? other : "base";
    return { ...versions, [dropped]: withoutFiles(versions[dropped], from) };
  }
  if (name) return renameAll(ask() === side ? to : name);
  return ask() === side
    ? versions
    : { ...versions, [side]: withoutFiles(versions[side], ...withTranslationFiles(versions[side], to)) };
}

export function mergeFiles(
  given: Versions<Files>,
  definitions: BlockDefinitions,
  answer: (conflict: Conflict) => Answer,
): Files {
  if (changesBetween(given.base, given.theirs).length === 0) return given.mine;
  const [mine = [], theirs = []] = sides.map((side) => findRenames(given.base, given[side]));
  let versions = given;
  for (const rename of mine) {
    const theirTarget = theirs.find(({ from }) => from === rename.from)?.to;
    versions = followRename(versions, "mine", rename, theirTarget, answer);
  }
  for (const rename of theirs)
    if (!mine.some(({ from }) => from === rename.from))
      versions = followRename(versions, "theirs", rename, undefined, answer);
  return withChanges(
    versions.theirs,
    changesBetween(versions.base, versions.mine).map(([path]) => {
      // The file gets the name that it has in my version, since a question's place is looked up there.
      const file = given.mine.has(path) ? path : (theirs.find(({ to }) => to === path)?.from ?? path);
      const bytes = mapVersions(versions, (files) => files.get(path));
      return [path, mergeFile(path, bytes, definitions, (question) => answer({ ...question, file }))];
    }),
  );
}
