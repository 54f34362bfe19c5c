import fc from "fast-check";
import { expect, test } from "vitest";
import { shippedBlocks } from "../../src/blocks/definitions.generated.ts";
import { Problems } from "../../src/core/problems/problems.ts";
import { readJson } from "../../src/core/read/json-file.ts";
import { plainValue } from "../../src/core/read/json-node.ts";
import { fileSchemas } from "../../src/core/schema/schemas.ts";
import { prepareValidators } from "../../src/core/validate/validators.ts";
import { rootField } from "../../src/core/schema/field.ts";
import { validate } from "../../src/core/validate/validate.ts";
import { runs } from "../support/runs.ts";
import { pool, smallText } from "./small-site.ts";

await prepareValidators(shippedBlocks);

const mistyped: Record<string, string[]> = {
  "{": ["["],
  "}": ["]", ")"],
  "[": ["{", "("],
  "]": ["}"],
  ",": [";", ":", "."],
  ":": [";", ",", "="],
  '"': ["'", "”"],
};

/** Every way to drop, double or mistype one mark of a JSON text. */
function singleSlips(text: string) {
  const offsets = [...text.matchAll(/"(?:\\.|[^"\\])*"|[{}[\],:]/g)].flatMap(({ 0: word, index }) =>
    word.length > 1 ? [index, index + word.length - 1] : [index],
  );
  return offsets.flatMap((offset) => {
    const [before, mark, after] = [text.slice(0, offset), text.charAt(offset), text.slice(offset + 1)];
    return ["", mark + mark, ...(mistyped[mark] ?? [])].map((typed) => ({
      text: before + typed + after,
      line: before.split("\n").length,
      slip: `${before.slice(-20)}«${mark}→${typed}»${after.slice(0, 20)}`,
    }));
  });
}

function read(text: string, schema?: string) {
  const problems = new Problems("content");
  const root = readJson({ path: "file.json", text }, problems);
  if (root && schema) validate(rootField(root, shippedBlocks, fileSchemas[schema]), problems);
  return { value: root && plainValue(root), problems: problems.list() };
}

const files = {
  [pool]: "page",
  "site.json": "site",
  "constants.json": "constants",
  "navigation.json": "navigation",
};

/** Of every four slips, how many are tried where a file is not laid out in the usual way. */
const inOtherLayouts = runs(1, 4);

function slipsIn(layOut: (text: string) => string, ofFour = inOtherLayouts) {
  return Object.entries(files).flatMap(([path, schema]) =>
    singleSlips(layOut(smallText(path)))
      .filter((_, index) => index % 4 < ofFour)
      .map(({ text, line, slip }) => ({
        slip,
        lines: read(text, schema).problems.map((problem) => problem.line - line),
      })),
  );
}

test.each<[string, (text: string) => string, number]>([
  ["spaces", (text) => text, 4],
  ["tabs and CRLF", (text) => text.replace(/(?<=^ *) {2}/gm, "\t").replaceAll("\n", "\r\n"), inOtherLayouts],
])(
  "in a file indented with %s, each slip of one mark is one problem, within a line of it",
  (_, layOut, ofFour) => {
    const slips = slipsIn(layOut, ofFour);
    expect(slips.length).toBeGreaterThan(500 * ofFour);
    expect(slips.filter(({ lines }) => lines.length !== 1 || Math.abs(lines[0] ?? 0) > 1)).toEqual([]);
  },
);

test.each<[string, (text: string) => string]>([
  ["no indentation", (text) => text.replace(/^ +/gm, "")],
  ["one line", (text) => JSON.stringify(JSON.parse(text))],
])("in a file with %s, each slip of one mark is one problem", (_, layOut) => {
  expect(slipsIn(layOut).filter(({ lines }) => lines.length !== 1)).toEqual([]);
});

test("sound JSON is read exactly as JSON.parse reads it, however like a slip its texts look", () => {
  const text = fc.string({ unit: fc.constantFrom(..."\"“”',:{}[]/*\n\t a1é") });
  const { value } = fc.letrec((tie) => ({
    value: fc.dictionary(text, tie("any"), { maxKeys: 4 }),
    any: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.integer(),
      fc.boolean(),
      fc.array(tie("any"), { maxLength: 4 }),
      tie("value"),
    ),
  }));
  fc.assert(
    fc.property(value, fc.constantFrom(0, 2), (data, indent) => {
      const json = JSON.stringify(data, null, indent);
      expect(read(json)).toEqual({ value: JSON.parse(json), problems: [] });
      // A comment hands the file to the reader that explains faults, which must agree.
      expect(read(`${json} // note`).value).toEqual(JSON.parse(json));
    }),
    { seed: 1, numRuns: runs(400, 2000) },
  );
});

test("nothing that JSON.parse refuses passes without a word", () => {
  const page = smallText(pool);
  const edit = fc.tuple(
    fc.nat(page.length),
    fc.nat(3),
    fc.string({ unit: fc.constantFrom(...'"“\\,:{}[]/\n\t x1.'), maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const text = edits.reduce(
        (all, [at, cut, typed]) => all.slice(0, at) + typed + all.slice(at + cut),
        page,
      );
      const { value, problems } = read(text);
      fc.pre(problems.length === 0);
      expect(value).toEqual(JSON.parse(text));
    }),
    { seed: 2, numRuns: runs(100, 500) },
  );
});
