// Shows work in progress as far as it goes. Nothing here is ever saved, checked or published.
import { blankPicture, withBlankPicture } from "./blank-picture.ts";
import { expandConstants } from "./constants.ts";
import { findField } from "./fields.ts";
import { type FileChanges, type Files, withChanges } from "./files.ts";
import { groupBy } from "../helpers/group-by.ts";
import { loadSite } from "../load-site.ts";
import { flavourOfKind } from "../markdown/parse.ts";
import type { Amendment } from "../read/amend.ts";
import { constantsPath } from "../read/constants.ts";
import { memorySource } from "../read/file-source.ts";
import { topFiles } from "../read/inventory.ts";
import type { LoadOptions } from "../resolve/context.ts";
import { type Field, isRequired } from "../schema/field.ts";
import type { LoadedSite } from "../site/loaded-site.ts";
import { wordsAt } from "../../model/content/json.ts";
import { type Place, placeKey } from "../../model/content/place.ts";

const gap = "…";

/** What holds the place of a field that its group cannot do without. No figure is ever made up. */
const fillersByKind: Record<string, ((field: Field) => unknown) | undefined> = {
  blocks: ({ schema }) => schema.examples?.[0],
  from: () => new Date().toISOString().slice(0, 10),
  icon: () => "circle-dashed",
  link: () => "/",
  picture: () => blankPicture,
  webAddress: () => "https://example.com/",
};

/** What to try in place of a faulty value, in turn. A text keeps its words, without its links. */
function fillersFor(field: Field, files: Files): unknown[] {
  const { kind = "", value } = field;
  const isText = flavourOfKind(kind) || kind === "text" || kind === "title";
  const words = isText ? expandConstants(wordsAt(value), files) : "";
  const plain = words.replace(/!?\[([^\]]*)\]\([^)]*\)|\{\{|\}\}/g, "$1").trim();
  const last = isRequired(field) && (isText ? gap : fillersByKind[kind]?.(field));
  return [plain !== value && plain, last].filter(Boolean);
}

/** Far more than the deepest page needs. */
const mostRounds = 30;

export interface UnfinishedSite {
  site?: LoadedSite;
  /** Whether it is shown just as it is written. */
  isWhole: boolean;
}

/**
 * Loads until no mistake is left. A faulty value gives way to a filler, or else is left out, which may make a mistake
 * of what holds it. A file that cannot be shown even so is taken as it was saved, which `toSaved` leads back to.
 */
export async function loadUnfinished(
  given: Files,
  toSaved: FileChanges,
  options: LoadOptions,
): Promise<UnfinishedSite> {
  let files = given;
  const saved = new Map(toSaved);
  const tried = new Map<string, Place & Amendment & { count: number }>();

  function giveWay({ file, path }: Place): boolean {
    const key = placeKey({ file, path });
    const { count = 0 } = tried.get(key) ?? {};
    const fillers = fillersFor(findField({ file, path }, files, options.definitions), files);
    // Leaving out a shared value would only spread the mistake to all that shows it.
    if (file === constantsPath || count >= fillers.length + Number(path.length > 0)) return false;
    tried.set(key, { file, path, value: fillers[count], count: count + 1 });
    return true;
  }

  function giveUp(file: string): boolean {
    if (!saved.has(file) && (topFiles.includes(file) || !files.has(file))) return false;
    files = withChanges(files, [[file, saved.get(file)]]);
    saved.delete(file);
    for (const [key, place] of tried) if (place.file === file) tried.delete(key);
    return true;
  }

  for (let round = 0; round < mostRounds; round++) {
    const amendments = groupBy(tried.values(), ({ file }) => file);
    const source = memorySource(Object.fromEntries(round > 0 ? withBlankPicture(files) : files), "");
    const { everything: site, problems } = await loadSite(source, { ...options, amendments });
    if (site) return { site, isWhole: round === 0 };
    const errors = problems.filter(({ severity }) => severity === "error");
    const places = [...new Map(errors.map((error) => [placeKey(error), error])).values()];
    const isMoving = [...groupBy(places, ({ file }) => file)].map(
      ([file, inFile]) => inFile.map(giveWay).includes(true) || giveUp(file),
    );
    if (!isMoving.includes(true)) break;
  }
  return { isWhole: false };
}
