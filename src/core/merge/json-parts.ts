// A JSON value as its own text, so that a merge keeps its layout, its comments and a number's digits.
import { verbatimItems, namesIn, nodeIn, verbatim, withItems } from "../json-text/edits.ts";
import { Verbatim } from "../json-text/layout.ts";
import { parseExactly } from "../json-text/exact.ts";
import { type Ask, askWhich, mapVersions, type Texts, unopposedSide } from "./versions.ts";

export const entriesOf = (list = ""): string[] => verbatimItems(list, []).map(({ text }) => text);

export function fieldsOf(group = ""): Map<string, string> {
  const node = nodeIn(group, []);
  const values = (node?.children ?? []).map(
    ({ children: [, value] = [] }) => value && verbatim(group, value),
  );
  return new Map(namesIn(node).map((name, index) => [name, values[index]?.text ?? ""]));
}

export const withEntries = (list: string, entries: string[]): string =>
  withItems(
    list,
    [],
    entries.map((text) => new Verbatim(text)),
  );

/** Merges a value as one thing. Another spelling of the same value is no change. */
export function mergeValue(texts: Texts, ask: Ask): string | undefined {
  const side = unopposedSide(mapVersions(texts, parseExactly));
  return side ? texts[side] : askWhich(ask, "changed", texts)[0];
}
