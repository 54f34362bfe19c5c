import { type Files, rootIn, textOf } from "./files.ts";
import { memoize } from "../helpers/memoize.ts";
import { Problems } from "../problems/problems.ts";
import { Constants, constantsIn, constantsPath } from "../read/constants.ts";
import { isText, isTranslationFile } from "../read/inventory.ts";
import type { JsonNode } from "../read/json-node.ts";

const noConstants = new Constants(undefined, false, new Problems(""));

const readConstants = memoize((root: JsonNode) => new Constants(root, false, new Problems("")));

/** Problems with the constants are ignored here, since the check reports them. */
export function constantsOf(files: Files): Constants {
  const root = rootIn(files, constantsPath);
  return root ? readConstants(root) : noConstants;
}

/** A text as visitors read it. */
export const expandConstants = (text: string, files: Files): string => constantsOf(files).expand(text);

const namesInFile = memoize((bytes: Uint8Array) => new Set(constantsIn(textOf(bytes))));

/** The files that show a constant, directly or through other constants. */
export function filesShowing(name: string, files: Files): string[] {
  const names = new Set([name]);
  for (const used of names)
    for (const other of constantsOf(files).all.values())
      if (constantsIn(other.node.typed ?? "").includes(used)) names.add(other.name);
  return [...files].flatMap(([path, bytes]) => {
    const isSource = isText(path) && path !== constantsPath && !isTranslationFile(path);
    return isSource && [...names].some((each) => namesInFile(bytes).has(each)) ? path : [];
  });
}
