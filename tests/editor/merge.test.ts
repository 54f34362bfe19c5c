import fc from "fast-check";
import { expect, test } from "vitest";
import { withValue } from "../../src/core/json-text/edits.ts";
import { encodeLike } from "../../src/core/edit/files.ts";
import { frozenText } from "../support/content.ts";
import { runs } from "../support/runs.ts";
import { mergeAll, mergeOne } from "./support/merging.ts";

fc.configureGlobal({ seed: 17, numRuns: runs(40, 150) });

const reasonsIn = ({ questions }) =>
  questions.map(({ reason, path }) => `${reason} ${path.join(".")}`.trim());

test("changes to any two different fields give what one person would have typed, also on one line", () => {
  const base = frozenText("pages/waterchemistry.json");
  const leaves = (value, path = []) =>
    typeof value === "object"
      ? Object.entries(value).flatMap(([key, inner]) =>
          key === "type" ? [] : leaves(inner, [...path, Array.isArray(value) ? Number(key) : key]),
        )
      : [path];
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.constantFrom(...leaves(JSON.parse(base))), { minLength: 2, maxLength: 2 }),
      ([a, b]) => {
        const mine = withValue(base, a, "Mine");
        const theirs = withValue(base, b, "Theirs").replace("{", "{ // Theirs");
        const { text, questions } = mergeOne("pages/a.json", [base, mine, theirs], "together");
        expect(text).toBe(withValue(theirs, a, "Mine"));
        // Only if both lie in one entry, and one of them may have made it something else.
        for (const { reason, path } of questions) {
          expect(reason).toBe("unclear");
          expect([a, b].map((each) => each.slice(0, path.length - 1))).toEqual(
            Array(2).fill(path.slice(0, -1)),
          );
          expect([a, b].some((each) => each.length <= path.length + 2)).toBe(true);
        }
      },
    ),
  );
});

const faq = "faqs/a.json";
const list = (...names: string[]) =>
  JSON.stringify({ items: names.map((name) => ({ question: `Is ${name[0]} so?`, answer: name })) }, null, 2);

test.each([
  ["an edit follows its entry past an addition", "a,b", "a,b mine", "x,a,b", "x,a,b mine"],
  ["an edit follows a move", "a,b,c", "c,a,b", "a,b theirs,c", "c,a,b theirs"],
  ["both add", "a", "a,m", "t,a", "t,a,m"],
  ["both add the same", "a", "a,x", "a,x,t", "a,x,t"],
  ["each deletes another", "a,b,c", "b,c", "a,b", "b"],
  ["each moves another", "a,b,c,d", "b,a,c,d", "a,b,d,c", "b,a,d,c"],
  ["an addition stays last when its neighbour moves", "a,b,c", "a,b,c,m", "c,a,b", "c,a,b,m"],
])("in a list, %s", (_name, ...lists) => {
  const [base, mine, theirs, expected] = lists.map((names) => list(...names.split(",")));
  expect(mergeOne(faq, [base, mine, theirs])).toEqual({ text: expected, questions: [] });
});

const table = (columns: string, ...rows: string[]) => ({
  blocks: [
    { type: "table", caption: "T", columns: columns.split(","), rows: rows.map((row) => row.split(",")) },
  ],
});
const holidays = (...entries) => ({ hours: { holidays: entries } });
const [labourDay, diwali] = [
  { name: "Labour Day", date: "05-01" },
  { name: "Diwali", date: "11-08" },
];
const texts = (...pairs) => ({ texts: pairs.map(([source, translation]) => ({ source, translation })) });
const textBlock = (markdown: string, more = {}) => ({ blocks: [{ type: "text", markdown, ...more }] });
const asText = (content) => (typeof content === "object" ? JSON.stringify(content, null, 2) : content);

test.each([
  ["the same field", faq, [list("a"), list("a mine"), list("a theirs")], "changed items.0.answer"],
  [
    "an entry that the other has deleted",
    faq,
    [list("a", "b"), list("a", "b mine"), list("a")],
    "changed items.1",
  ],
  [
    "two different orders",
    faq,
    [list("a", "b", "c"), list("b", "a", "c"), list("a", "c", "b")],
    "unclear items",
  ],
  ["a file that the other has deleted", faq, [list("a"), undefined, list("a theirs")], "changed"],
  ["a file that the other has broken", faq, [list("a"), list("a mine"), "{"], "broken"],
  [
    "a change to a row that was replaced",
    "pages/a.json",
    ["Lead,0.01,5", "Nitrate,50,5", "Lead,0.01,10"].map((row) => table("Test,Limit,Days", row)),
    "unclear blocks.0.rows.0",
  ],
  [
    "a change to a holiday that was replaced",
    "site.json",
    [holidays(labourDay), holidays(diwali), holidays({ ...labourDay, closes: "12:00" })],
    "unclear hours.holidays.0",
  ],
  [
    "a change to an untitled text that was replaced",
    "pages/a.json",
    [textBlock("Open."), textBlock("Closed."), textBlock("Open.", { draft: true })],
    "unclear blocks.0",
  ],
  [
    "a new row under a column that was replaced",
    "pages/a.json",
    [
      table("Test,mg/l", "Lead,0.01"),
      table("Test,µg/l", "Lead,10"),
      table("Test,mg/l", "Lead,0.01", "Zinc,3"),
    ],
    "unclear blocks.0.rows",
  ],
  [
    "a cell in a column that was deleted",
    "pages/a.json",
    [table("Test,Days", "Lead,5"), table("Test", "Lead"), table("Test,Days", "Lead,10")],
    "unclear blocks.0.rows",
  ],
  [
    "a new row in a written table whose columns have moved",
    "text/a.md",
    ["|Min|Max|\n|-|-|\n|1|9|", "|Max|Min|\n|-|-|\n|9|1|", "|Min|Max|\n|-|-|\n|1|9|\n|2|8|"],
    "changed",
  ],
  [
    "two translations of one new text",
    "translations/fr/site.json",
    [texts(), texts(["Water", "Eau"]), texts(["Water", "Eaux"])],
    "added texts",
  ],
  [
    "the digits of a number",
    "constants.json",
    ['{ "a": 0.1 }', '{ "a": 0.10 }', '{ "a": 0.2 }'],
    "changed a",
  ],
])("it asks about %s, and keeps the side that is chosen", (_name, file, contents, reason) => {
  for (const [index, side] of ["mine", "theirs"].entries()) {
    const result = mergeOne(file, contents, side);
    expect([result.text, reasonsIn(result)]).toEqual([asText(contents[index + 1]), [reason]]);
  }
});

test("a row that may have been replaced can also take both changes, or stand beside the other", () => {
  const withRows = (...rows) => table("Test,Limit,Days", ...rows);
  const versions = ["Led,0.01,5", "Lead,0.01,5", "Led,0.01,10"].map((row) => withRows(row));
  const after = (answer) => JSON.parse(mergeOne("pages/a.json", versions, answer).text);
  expect(after("together")).toEqual(withRows("Lead,0.01,10"));
  expect(after("both")).toEqual(withRows("Led,0.01,10", "Lead,0.01,5"));
});

test("every pair of edits to two cells of a row keeps both figures in their columns", () => {
  const days = ["2 days", "3 days", "5 days"];
  const withCells = (cells) => table("Test,A,B,C", `Lead,${cells}`);
  const rows = days.flatMap((a) => days.flatMap((b) => days.map((c) => [a, b, c])));
  const editsTo = (row) =>
    row.flatMap((old, at) => days.flatMap((value) => (value === old ? [] : { at, value })));
  const pairs = rows.flatMap((row) =>
    editsTo(row).flatMap((mine) =>
      editsTo(row).flatMap((theirs) => (mine.at === theirs.at ? [] : { row, mine, theirs })),
    ),
  );
  expect(pairs).toHaveLength(648);
  for (const { row, mine, theirs } of pairs) {
    const edited = (...edits) =>
      withCells(edits.reduce((cells, { at, value }) => cells.with(at, value), row));
    expect(mergeOne("pages/a.json", [edited(), edited(mine), edited(theirs)])).toEqual({
      text: asText(edited(mine, theirs)),
      questions: [],
    });
  }
});

test.each([
  [
    "a new row follows columns that have changed places",
    [
      table("Test,Min,Max", "pH,6,9"),
      table("Test,Max,Min", "pH,9,6"),
      table("Test,Min,Max", "pH,6,9", "Cl,1,5"),
    ],
    table("Test,Max,Min", "pH,9,6", "Cl,5,1"),
  ],
  [
    "a reworded heading keeps its column",
    [table("Test,Days", "pH,2"), table("Test,Working days", "pH,2"), table("Test,Days", "pH,3", "Cl,5")],
    table("Test,Working days", "pH,3", "Cl,5"),
  ],
  [
    "a new row has an empty cell in a new column",
    [table("Test", "pH"), table("Test,Days", "pH,2"), table("Test", "pH", "Cl")],
    table("Test,Days", "pH,2", "Cl,"),
  ],
  [
    "changes to two paragraphs of one field are both kept",
    ["One.\n\nTwo.", "One, mine.\n\nTwo.", "One.\n\nTwo, theirs."].map((text) => ({
      intro: "",
      ...textBlock(text),
    })),
    { intro: "", ...textBlock("One, mine.\n\nTwo, theirs.") },
  ],
  [
    "changes to two items of a written list are both kept",
    ["- 1 ml\n- 2 ml\n- 3 ml", "- 5 ml\n- 2 ml\n- 3 ml", "- 1 ml\n- 2 ml\n- 9 ml"].map((text) =>
      textBlock(text),
    ),
    textBlock("- 5 ml\n- 2 ml\n- 9 ml"),
  ],
])("%s", (_name, versions, expected) => {
  const { text, questions } = mergeOne("pages/a.json", versions);
  expect([JSON.parse(text), questions]).toEqual([expected, []]);
});

test("a long text merges by its paragraphs", () => {
  const versions = [
    "One.\r\n\r\nTwo.\r\n",
    "One, mine.\r\n\r\nTwo.\r\n",
    "One.\r\n\r\nTwo.\r\n\r\nThree.\r\n",
  ];
  expect(mergeOne("text/a.md", versions)).toEqual({
    text: "One, mine.\r\n\r\nTwo.\r\n\r\nThree.\r\n",
    questions: [],
  });
});

test("a file that the other has only laid out anew asks nothing", () => {
  const [base, mine] = [holidays(labourDay), holidays(diwali)];
  const { text, questions } = mergeOne("site.json", [base, mine, JSON.stringify(base)]);
  expect([JSON.parse(text), questions]).toEqual([mine, []]);
});

test("a broken file can take both changes, to be mended afterwards", () => {
  const [base, withoutComma] = [list("a", "b"), (text) => text.replace('so?",', 'so?"')];
  const versions = [base, list("a", "b mine"), withoutComma(base)];
  expect(mergeOne(faq, versions, "together").text).toBe(withoutComma(list("a", "b mine")));
});

const [air, breeze, airInFrench, breezeInFrench] = ["", "translations/fr/"].flatMap((folder) =>
  ["air", "breeze"].map((name) => `${folder}pages/${name}.json`),
);
const original = { [air]: { title: "Air", description: "Old." }, [airInFrench]: texts(["Air", "Air"]) };
const renamed = {
  [breeze]: original[air],
  [breezeInFrench]: original[airInFrench],
  "redirects.json": { redirects: [{ from: "/air", to: "/breeze" }] },
};
const parsed = ({ texts: all }) =>
  Object.fromEntries(Object.keys(all).map((path) => [path, JSON.parse(all[path])]));

test("a rename and an edit of the same page are both kept, whoever made which, and when the rename is undone", () => {
  const [page, french] = [{ title: "Clean air", description: "Old." }, texts(["Clean air", "Air pur"])];
  const edited = { [air]: page, [airInFrench]: french };
  const both = { ...renamed, [breeze]: page, [breezeInFrench]: french };
  for (const [versions, expected] of [
    [[original, renamed, edited], both],
    [[original, edited, renamed], both],
    [[renamed, original, both], edited],
  ]) {
    const result = mergeAll(versions);
    expect([parsed(result), result.questions]).toEqual([expected, []]);
  }
});

test("a page with another address and another title may be another page, so it asks", () => {
  const mine = { ...renamed, [breeze]: { title: "Breeze", description: "Old." } };
  const versions = [original, mine, { ...original, [air]: { title: "Air", description: "New." } }];
  expect(reasonsIn(mergeAll(versions))).toEqual(["moved"]);
  expect(parsed(mergeAll(versions))).toEqual(mine);
  expect(parsed(mergeAll(versions, "together"))).toEqual({
    ...mine,
    [breeze]: { title: "Breeze", description: "New." },
  });
  expect(parsed(mergeAll(versions, "theirs"))[air]).toEqual(versions[2][air]);
});

test.each([
  ["deleted", {}],
  ["renamed otherwise", { "pages/wind.json": original[air] }],
])(
  "a page that one has renamed and the other has %s is asked about, and is there once at most",
  (_name, theirs) => {
    const versions = [{ [air]: original[air] }, { [breeze]: original[air] }, theirs];
    expect(reasonsIn(mergeAll(versions))).toEqual(["moved"]);
    expect(["mine", "theirs"].map((side) => parsed(mergeAll(versions, side)))).toEqual(versions.slice(1));
  },
);

test("a file keeps its encoding and its byte-order mark", () => {
  for (const encoding of ["utf8", "utf16le"] as const) {
    const earlier = Buffer.from("\ufeffé", encoding);
    expect(Buffer.from(encodeLike(earlier, "éa"))).toEqual(Buffer.from("\ufefféa", encoding));
  }
});
