import { diffLines } from "diff";
import fc from "fast-check";
import { findNodeAtLocation, getNodeValue } from "jsonc-parser";
import { expect, test } from "vitest";
import { verbatimItems, treeOf, withItem, withItems, withValue } from "../../src/core/json-text/edits.ts";
import { frozenContent, frozenText } from "../support/content.ts";
import { runs } from "../support/runs.ts";

fc.configureGlobal({ seed: 17, numRuns: runs(100, 400) });

const valueOf = (text: string) => JSON.parse(JSON.stringify(getNodeValue(treeOf(text))));
const at = (root, path) => path.reduce((value, step) => value[step], root);
const pathsIn = (value, path = []) =>
  typeof value === "object"
    ? [
        path,
        ...Object.entries(value).flatMap(([key, inner]) =>
          pathsIn(inner, [...path, Array.isArray(value) ? Number(key) : key]),
        ),
      ]
    : [path];

/** The ways in which people lay a file out. */
const layouts = [
  (text) => text,
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => JSON.stringify(JSON.parse(text), null, "\t"),
  (text) => JSON.stringify(JSON.parse(text)),
  (text) => text.replaceAll("é", "\\u00e9").replaceAll("/", "\\/"),
  (text) => text.replace(/(["\]}])\n/g, "$1,\n").replace(/,\n$/, "\n"),
  (text) =>
    text.replace(/\n/g, (end, offset) =>
      offset % 3 ? end : offset % 2 ? ` // note ${offset}, "]"\n` : `\n/* note ${offset} */\n`,
    ),
];

const names = Object.keys(frozenContent()).filter((path) => path.endsWith(".json"));

/** A file in some layout, and the path to one of its values. */
const places = (fits: (value, path) => boolean) =>
  fc
    .tuple(fc.constantFrom(...names), fc.constantFrom(...layouts), fc.nat())
    .map(([name, layout, pick]) => {
      const root = JSON.parse(frozenText(name));
      const paths = pathsIn(root).filter((path) => path.length > 0 && fits(at(root, path), path));
      return { text: layout(frozenText(name)), root, path: paths[pick % paths.length], pick };
    })
    .filter(({ path }) => path !== undefined);

const additions = fc.constantFrom(
  'a "word"\n',
  3,
  true,
  ["x"],
  { label: "A", link: "/a" },
  { blocks: [{ type: "text" }] },
);
const commentsIn = (text: string) => text.match(/note \d+/g) ?? [];

test("setting every value to what it is changes no byte", () => {
  fc.assert(
    fc.property(
      places((value) => typeof value !== "object"),
      ({ text, root, path }) => {
        expect(withValue(text, path, at(root, path))).toBe(text);
      },
    ),
  );
});

test("one word is one line, and nothing of that line but the word", () => {
  fc.assert(
    fc.property(
      places((value) => typeof value === "string"),
      ({ text, root, path, pick }) => {
        const words = at(root, path);
        const offset = pick % (words.length + 1);
        const changed = withValue(text, path, `${words.slice(0, offset)}§word§${words.slice(offset)}`);
        expect(changed.replace("§word§", "")).toBe(text);
        expect(at(valueOf(changed), path).indexOf("§word§")).toBe(offset);
      },
    ),
  );
});

test("an entry that is added stands at its place, and taking it out again gives the same bytes", () => {
  fc.assert(
    fc.property(places(Array.isArray), additions, ({ text, root, path, pick }, added) => {
      const index = pick % (at(root, path).length + 1);
      const changed = withItem(text, path, index, added);
      at(root, path).splice(index, 0, added);
      expect(valueOf(changed)).toEqual(root);
      expect(withValue(changed, [...path, index], undefined)).toBe(text);
      expect(new Set(changed.match(/\r?\n/g)).size).toBeLessThan(2);
    }),
  );
});

test("so does a field, which follows the order that it is given", () => {
  fc.assert(
    fc.property(
      places((value) => typeof value === "object" && !Array.isArray(value)),
      additions,
      ({ text, root, path, pick }, added) => {
        const order = Object.keys(at(root, path));
        order.splice(pick % (order.length + 1), 0, "added");
        const changed = withValue(text, [...path, "added"], added, order);
        expect(Object.keys(at(valueOf(changed), path))).toEqual(order);
        expect(withValue(changed, [...path, "added"], undefined)).toBe(text);
      },
    ),
  );
});

test("a removal takes the value and its comments, and leaves all others", () => {
  fc.assert(
    fc.property(
      places(() => true),
      ({ text, root, path }) => {
        const changed = withValue(text, path, undefined);
        const { offset, length } = findNodeAtLocation(treeOf(text), path);
        const [holder, step] = [at(root, path.slice(0, -1)), path.at(-1)];
        if (Array.isArray(holder)) holder.splice(step, 1);
        else delete holder[step];
        expect(valueOf(changed)).toEqual(root);
        expect(commentsIn(changed)).toEqual(commentsIn(text.slice(0, offset) + text.slice(offset + length)));
        // At most the line that loses its comma, and one that a comment is left on.
        expect(
          diffLines(text, changed).reduce((sum, { added, count }) => sum + (added ? count : 0), 0),
        ).toBeLessThan(3);
      },
    ),
  );
});

test("a move keeps each entry's own bytes", () => {
  fc.assert(
    fc.property(places(Array.isArray), ({ text, root, path }) => {
      const reversed = (from: string) => withItems(from, path, verbatimItems(from, path).toReversed());
      at(root, path).reverse();
      expect(valueOf(reversed(text))).toEqual(root);
      expect(reversed(reversed(text))).toBe(text);
    }),
  );
});

test.each([
  ['{"a":["x","y"]}', ["a", 1], '{"a":["x"]}'],
  ['{"a":[1, // one\n 2]}', ["a", 1], '{"a":[1 // one\n ]}'],
  ['{ "a": 1, "b": 2 }', ["a"], '{ "b": 2 }'],
  ['{\n  "a": [\n    1\n  ]\n}', ["a", 0], '{\n  "a": []\n}'],
])("from %j, without %j", (text, path, expected) => {
  expect(withValue(text, path, undefined)).toBe(expected);
});

test("a file with a slip or a name given twice has no tree to edit", () => {
  expect(['{"a":1', '{"a":1,"a":2}', "[]", ""].map(treeOf)).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});
