// Where a picture or a download is used, and giving it another name.
import { findField } from "./fields.ts";
import { type EditContext, type Files, jsonIn, rewriteFile, rootsIn, withChanges } from "./files.ts";
import { fieldsIn, withEachLink } from "./links.ts";
import { suggestName } from "./names.ts";
import { withField } from "./values.ts";
import { withItem, withValue } from "../json-text/edits.ts";
import { flavourOfKind, linksIn } from "../markdown/parse.ts";
import { extensionOf } from "../media/inspect.ts";
import { isTranslationFile, pathTyped } from "../read/inventory.ts";
import { placeOf } from "../read/json-node.ts";
import { normalizeFileName } from "../resolve/files.ts";
import { allIn, type Field } from "../schema/field.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { listAt, wordsAt } from "../../model/content/json.ts";
import { decodeAddress } from "../../model/site/routes.ts";

const redirectsFile = "redirects.json";

/** A link may lead to a page of a document, as in media/a.pdf#page=2. */
const namesFile = (path: string, typed: string): boolean =>
  [typed, decodeAddress(typed.replace(/[?#].*/, ""))].some(
    (name) => normalizeFileName(pathTyped(name)) === normalizeFileName(path),
  );

function fieldsNaming(path: string, files: Files, definitions: BlockDefinitions): Field[] {
  const translated = [...rootsIn(files, isTranslationFile).values()]
    .flatMap((root) => allIn(findField(placeOf(root), files, definitions)))
    .filter(({ kind }) => kind === "mediaName");
  return [...fieldsIn(files, definitions), ...translated].filter(({ kind, value, file }) => {
    const names = flavourOfKind(kind) ? linksIn(wordsAt(value)).map(({ href }) => href) : [wordsAt(value)];
    return file !== redirectsFile && names.some((name) => namesFile(path, name));
  });
}

/** A focal point is no use of a picture. */
export const usesOfMedia = (path: string, files: Files, definitions: BlockDefinitions): Field[] =>
  fieldsNaming(path, files, definitions).filter(({ file }) => file !== "pictures.json");

/** The path for what was typed as a file's new name. It keeps its folder and its ending. Throws if it cannot have it. */
export function freeMediaPath(path: string, typed: string, files: Files): string {
  const ending = `.${extensionOf(path)}`;
  const stem = suggestName(typed.toLowerCase().endsWith(ending) ? typed.slice(0, -ending.length) : typed);
  const wanted = path.replace(/[^/]+$/, () => stem + ending);
  if (!stem) throw new Error("A name needs a letter or a digit.");
  if ([...files.keys()].some((other) => other !== path && other.toLowerCase() === wanted))
    throw new Error("Another file has this name.");
  return wanted;
}

/** Earlier names lead straight to the new one, and a name that a file takes again is no longer an old one. */
function withEarlierNames(files: Files, from: string, to: string, isPublished: boolean): Files {
  const earlier = listAt(jsonIn(files, redirectsFile), "files");
  if (earlier.length === 0 && !isPublished) return files;
  return rewriteFile(files, redirectsFile, (text) => {
    const listed = earlier.reduceRight<string>(
      (all, entry, index) => {
        if ([from, to].includes(wordsAt(entry, "from"))) return withValue(all, ["files", index], undefined);
        return wordsAt(entry, "to") === from ? withValue(all, ["files", index, "to"], to) : all;
      },
      files.has(redirectsFile) ? text : withValue(text, ["redirects"], []),
    );
    return isPublished ? withItem(listed, ["files"], Infinity, { from, to }) : listed;
  });
}

export function withMediaRenamed(
  files: Files,
  from: string,
  to: string,
  { saved, definitions }: EditContext,
): Files {
  const fields = fieldsNaming(from, files, definitions);
  const linked = withEachLink(files, definitions, (href) =>
    namesFile(from, href) ? to + (/[?#][^./]*$/.exec(href)?.[0] ?? "") : undefined,
  );
  const named = fields
    .filter(({ kind }) => kind !== "link" && !flavourOfKind(kind))
    .reduce((all, field) => withField(all, field, to), linked);
  const moved = withChanges(named, [
    [from, undefined],
    [to, files.get(from)],
  ]);
  // A picture's address changes with its bytes anyway, so nobody keeps one.
  const isOnlyShown =
    fields.length > 0 &&
    fields.every(({ kind, file }) => kind === "picture" || kind === "font" || file === "pictures.json");
  return withEarlierNames(moved, from, to, saved.has(from) && !isOnlyShown);
}
