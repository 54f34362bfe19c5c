// Puts one's own changes onto what others have changed meanwhile, field by field and paragraph by paragraph.
import { dequal } from "dequal";
import { findNodeAtLocation, getNodeValue, type Node } from "jsonc-parser";
import {
  type JsonPath,
  namesIn,
  treeOf,
  verbatim,
  withItems,
  withValue,
} from "../../core/json-text/edits.ts";
import { lineEndOf } from "../../core/json-text/layout.ts";
import { isText } from "../../core/read/inventory.ts";
import { inParagraphs } from "../../core/translate/texts.ts";
import { aligned, type Row } from "./align.ts";
import { changesBetween, encodedLike, type Files, textOf, withChanges } from "./files.ts";
import type { Place } from "./place.ts";

export type Side = "mine" | "theirs";

export type Versions<Value> = Record<"base" | Side, Value>;

/** What both have changed. A side that has deleted it has no value, and a whole file's is its bytes. */
export type Conflict = Place & Record<Side, unknown>;

type Settle = (path: JsonPath, values: Versions<unknown>) => Side;

const each = <From, To>(
  { base, mine, theirs }: Versions<From>,
  convert: (value: From, version: keyof Row) => To,
): Versions<To> => ({
  base: convert(base, "base"),
  mine: convert(mine, "mine"),
  theirs: convert(theirs, "theirs"),
});

/** The side that holds, if only one has made a change or both have made the same. */
function unopposed({ base, mine, theirs }: Versions<unknown>): Side | undefined {
  if (dequal(mine, base) || dequal(mine, theirs)) return "theirs";
  return dequal(theirs, base) ? "mine" : undefined;
}

const inRow = <Item>(lists: Versions<Item[]>, row: Row): Versions<Item | undefined> =>
  each(lists, (items, version) => items[row[version] ?? -1]);

/** Starts from their text, so that their layout and comments stay. */
function mergedJson(texts: Versions<string>, roots: Versions<Node | undefined>, settle: Settle): string {
  let result = texts.theirs;
  const valuesOf = (nodes: Versions<Node | undefined>): Versions<unknown> =>
    each(nodes, (node) => node && getNodeValue(node));

  function mergeLists(path: JsonPath, lists: Versions<Node[]>, rows: Row[]): void {
    const entries = rows.flatMap((row) => {
      const nodes = inRow(lists, row);
      const side =
        nodes.mine && nodes.theirs
          ? "theirs"
          : settle([...path, row.mine ?? row.theirs ?? 0], valuesOf(nodes));
      return nodes[side] ? { nodes, text: verbatim(texts[side], nodes[side]) } : [];
    });
    result = withItems(
      result,
      path,
      entries.map(({ text }) => text),
    );
    for (const [index, { nodes }] of entries.entries())
      if (nodes.mine && nodes.theirs) merge([...path, index], nodes);
  }

  function merge(path: JsonPath, nodes: Versions<Node | undefined>): void {
    const [values, { mine, theirs }] = [valuesOf(nodes), nodes];
    if (unopposed(values) === "theirs") return;
    if (mine?.type === "object" && theirs?.type === "object") {
      for (const name of new Set([...namesIn(mine), ...namesIn(theirs)]))
        merge(
          [...path, name],
          each(nodes, (node) => node && findNodeAtLocation(node, [name])),
        );
      return;
    }
    const lists = each(nodes, (node) => (node?.type === "array" && node.children) || []);
    const keys = each(lists, (items) => items.map((item) => JSON.stringify(getNodeValue(item))));
    const rows =
      mine?.type === "array" && theirs?.type === "array" && aligned(keys.base, keys.mine, keys.theirs);
    if (rows) mergeLists(path, lists, rows);
    else if (settle(path, values) === "mine")
      result = withValue(result, path, mine && verbatim(texts.mine, mine), namesIn(mine?.parent?.parent));
  }

  merge([], roots);
  return result;
}

function mergedParagraphs(texts: Versions<string>, settle: Settle): string | undefined {
  const parts = each(texts, (text) => inParagraphs(text.trimEnd()));
  const lists = each(parts, (all) => all.filter((_, index) => index % 2 === 0));
  const kept = aligned(lists.base, lists.mine, lists.theirs)?.flatMap((row, index) => {
    const paragraphs = inRow(lists, row);
    const paragraph = paragraphs[settle([index], paragraphs)];
    const gap = parts.theirs[2 * (row.theirs ?? 0) - 1] ?? lineEndOf(texts.theirs).repeat(2);
    return paragraph === undefined ? [] : [gap, paragraph];
  });
  return kept && kept.slice(1).join("") + texts.theirs.slice(texts.theirs.trimEnd().length);
}

function mergedFile(
  path: string,
  bytes: Versions<Uint8Array | undefined>,
  settle: Settle,
): Uint8Array | undefined {
  if (unopposed(bytes) || !bytes.mine || !bytes.theirs || !isText(path)) return bytes[settle([], bytes)];
  const texts = each(bytes, (data) => (data ? textOf(data) : ""));
  const roots = each(texts, treeOf);
  const text = path.endsWith(".md")
    ? mergedParagraphs(texts, settle)
    : roots.mine && roots.theirs && mergedJson(texts, roots, settle);
  return text === undefined ? bytes[settle([], bytes)] : encodedLike(bytes.theirs, text);
}

export function merged(versions: Versions<Files>, choose: (conflict: Conflict) => Side): Files {
  return withChanges(
    versions.theirs,
    changesBetween(versions.base, versions.mine).map(([file]) => [
      file,
      mergedFile(
        file,
        each(versions, (files) => files.get(file)),
        (path, values) =>
          unopposed(values) ?? choose({ file, path, mine: values.mine, theirs: values.theirs }),
      ),
    ]),
  );
}
