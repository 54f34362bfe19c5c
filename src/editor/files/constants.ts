import type { JsonPath } from "../../core/json-text/edits.ts";
import { constantReference } from "../../core/read/constants.ts";
import { constantsIn, constantsPath } from "../../core/translate/texts.ts";
import { isText } from "../../core/read/inventory.ts";
import { Verbatim } from "../../core/json-text/layout.ts";
import { isRecord } from "../../model/content/json.ts";
import { memoize } from "../../core/helpers/memoize.ts";
import { exactValueAt, exactWordsOf } from "./exact.ts";
import { type Files, jsonIn, textOf } from "./files.ts";
import { type Place, valueAt } from "./place.ts";

export interface Constant extends Place {
  name: string;
  typed: string;
}

function below(value: unknown, path: JsonPath): Constant[] {
  const constant = (...steps: JsonPath): Constant[] => [
    {
      file: constantsPath,
      path: [...path, ...steps],
      name: path.join("."),
      typed: exactWordsOf(valueAt(value, ...steps)),
    },
  ];
  if (!isRecord(value) || value instanceof Verbatim) return constant();
  if ("value" in value) return constant("value");
  return Object.entries(value).flatMap(([name, inner]) =>
    name === "$schema" ? [] : below(inner, [...path, name]),
  );
}

const byName = memoize((root: object) => new Map(below(root, []).map((each) => [each.name, each])));

export function constantsOf(files: Files): Map<string, Constant> {
  const root = jsonIn(files, constantsPath) && exactValueAt({ file: constantsPath, path: [] }, files);
  return isRecord(root) ? byName(root) : new Map();
}

/** A text as visitors read it. Constants that name each other in a circle end after a few rounds. */
export const expanded = (text: string, files: Files, rounds = 4): string =>
  text.replace(constantReference, (_reference, name: string) => {
    const typed = constantsOf(files).get(name)?.typed ?? name;
    return rounds > 0 ? expanded(typed, files, rounds - 1) : name;
  });

/** The constant that a value consists of. */
export function wholeConstant(value: unknown, files: Files): Constant | undefined {
  const isWhole = typeof value === "string" && value.replace(constantReference, "\0") === "\0";
  return isWhole ? constantsOf(files).get(constantsIn(value)[0] ?? "") : undefined;
}

const namesIn = memoize((bytes: Uint8Array) => new Set(constantsIn(textOf(bytes))));

/** Also by way of other constants. */
export function filesShowing(name: string, files: Files): string[] {
  const names = new Set([name]);
  for (const used of names)
    for (const other of constantsOf(files).values())
      if (constantsIn(other.typed).includes(used)) names.add(other.name);
  return [...files].flatMap(([path, bytes]) => {
    const isSource = isText(path) && path !== constantsPath && !path.startsWith("translations/");
    return isSource && [...names].some((each) => namesIn(bytes).has(each)) ? path : [];
  });
}
