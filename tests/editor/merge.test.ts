import fc from "fast-check";
import { expect, test } from "vitest";
import { withValue } from "../../src/core/json-text/edits.ts";
import { encodedLike, textIn, withText } from "../../src/editor/files/files.ts";
import { merged } from "../../src/editor/files/merge.ts";
import { frozenText } from "../support/content.ts";

fc.configureGlobal({ seed: 17, numRuns: 150 });

function merge(file: string, texts: (string | undefined)[], choice = "mine") {
  const [base, mine, theirs] = texts.map((text) =>
    text === undefined ? new Map() : withText(new Map(), file, text),
  );
  const conflicts = [];
  const files = merged({ base, mine, theirs }, (conflict) => (conflicts.push(conflict), choice));
  return { text: textIn(files, file), conflicts: conflicts.map(({ path }) => path.join(".")) };
}

const list = (...names: string[]) =>
  JSON.stringify({ items: names.map((name) => ({ question: `Is ${name[0]} so?`, answer: name })) }, null, 2);

test("changes to any two different fields give what one person would have typed, also on one line", () => {
  const base = frozenText("pages/waterchemistry.json");
  const leaves = (value, path = []) =>
    typeof value === "object"
      ? Object.entries(value).flatMap(([key, inner]) =>
          leaves(inner, [...path, Array.isArray(value) ? Number(key) : key]),
        )
      : [path];
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.constantFrom(...leaves(JSON.parse(base))), { minLength: 2, maxLength: 2 }),
      ([a, b]) => {
        const [mine, theirs] = [
          withValue(base, a, "Mine"),
          withValue(base, b, "Theirs").replace("{", "{ // Theirs"),
        ];
        expect(merge("a.json", [base, mine, theirs])).toEqual({
          text: withValue(theirs, a, "Mine"),
          conflicts: [],
        });
      },
    ),
  );
});

test.each([
  [
    "an edit follows its entry past an addition",
    ["a", "b"],
    ["a", "b mine"],
    ["x", "a", "b"],
    ["x", "a", "b mine"],
  ],
  [
    "an edit follows a move",
    ["a", "b", "c"],
    ["c", "a", "b"],
    ["a", "b theirs", "c"],
    ["c", "a", "b theirs"],
  ],
  ["both add", ["a"], ["a", "m"], ["t", "a"], ["t", "a", "m"]],
  ["both add the same", ["a"], ["a", "x"], ["a", "x"], ["a", "x"]],
  ["each deletes another", ["a", "b", "c"], ["b", "c"], ["a", "b"], ["b"]],
])("in a list, %s", (_name, ...lists) => {
  const [base, mine, theirs, expected] = lists.map((names) => list(...names));
  expect(merge("a.json", [base, mine, theirs])).toEqual({ text: expected, conflicts: [] });
});

test.each([
  ["the same field", [list("a"), list("a mine"), list("a theirs")], "items.0.answer"],
  ["an entry that the other has deleted", [list("a", "b"), list("a", "b mine"), list("a")], "items.1"],
  ["two different orders", [list("a", "b", "c"), list("b", "a", "c"), list("a", "c", "b")], "items"],
  ["a file that the other has deleted", [list("a"), undefined, list("a theirs")], ""],
  ["a file that the other has broken", [list("a"), list("a mine"), "{"], ""],
])("it asks about %s, and keeps the side that is chosen", (_name, texts, place) => {
  expect(merge("a.json", texts, "mine")).toEqual({ text: texts[1], conflicts: [place] });
  expect(merge("a.json", texts, "theirs")).toEqual({ text: texts[2], conflicts: [place] });
});

test("a long text merges by its paragraphs", () => {
  const texts = ["One.\r\n\r\nTwo.\r\n", "One, mine.\r\n\r\nTwo.\r\n", "One.\r\n\r\nTwo.\r\n\r\nThree.\r\n"];
  expect(merge("text/a.md", texts)).toEqual({
    text: "One, mine.\r\n\r\nTwo.\r\n\r\nThree.\r\n",
    conflicts: [],
  });
});

test("a file keeps its encoding and its byte-order mark", () => {
  for (const encoding of ["utf8", "utf16le"] as const) {
    const earlier = Buffer.from("\ufeffé", encoding);
    expect(Buffer.from(encodedLike(earlier, "éa"))).toEqual(Buffer.from("\ufefféa", encoding));
  }
});
