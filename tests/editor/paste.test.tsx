// The samples are model-written in the form that Word, Word Online, Google Docs and Excel use.
import { describe, expect, test } from "vitest";
import { parseMarkdown } from "../../src/core/markdown/parse.ts";
import { intoOneLine, readClipboard } from "../../src/editor/paste/clipboard.ts";
import { blockNodes, inlineNodes } from "../../src/editor/paste/nodes.ts";
import { schemas } from "../../src/editor/rich/schemas.ts";
import { usualSpelling } from "../../src/editor/rich/spelling.ts";
import { fixture } from "../support/content.ts";

const sample = (name: string) => String(fixture(`pastes/${name}.html`));

function paste(data: string, flavour = "markdown", type = "text/html", isForTable = false) {
  const [remarks, schema] = [new Set(), schemas[flavour]];
  const clipboard = { types: [type], getData: (wanted) => (wanted === type ? data : "") };
  const blocks = readClipboard(clipboard, isForTable, remarks);
  const nodes =
    flavour === "markdown"
      ? blockNodes(blocks, remarks)
      : inlineNodes(intoOneLine(blocks, remarks), schema, remarks);
  return { text: usualSpelling(schema.topNodeType.createAndFill(null, nodes)), said: [...remarks].join(" ") };
}

const table = (...rows: string[]) =>
  [rows[0], rows[0].replace(/[^|]+/g, " - ").trim(), ...rows.slice(1)].map((row) => `| ${row} |`).join("\n");

const wordItem = (marker: string, words: string, level = 1) =>
  `<p style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='mso-list:\nIgnore'>${marker}<span>&nbsp; </span></span><![endif]>${words}</p>`;

describe.each(["markdown", "phrase", "plain"])("into a %s field", (flavour) => {
  test.each([
    [sample("superscript"), "The limit is 10⁶ CFU per m², with hardness as CaCO₃."],
    [sample("superscript-docs"), "Dilute to 10⁻³ before plating."],
    [sample("symbol-font"), "Lead must stay ≤ 10 µg/l."],
    ["10<sup><span lang=FR>–</span></sup><sup>12</sup> g of NO<sub>x</sub>", "10⁻¹² g of NOₓ"],
    ['SO<span class="NormalTextRun Subscript">4</span><span style="vertical-align:super">2-</span>', "SO₄²⁻"],
    ["10<span style='position:relative;top:-3.0pt;mso-text-raise:3.0pt'>5</span>", "10⁵"],
    ["On the 1<sup>st</sup>, with Brand<sup>®</sup>", "On the 1st, with Brand®"],
    [
      "<font face=Symbol>\uf0b3</font> 5 <font face='Symbol'>´</font> 20 <span style='font-family:\"Symbol\",serif'>°W≤</span>",
      "≥ 5 × 20 °Ω≤",
    ],
    [
      "<span style='font-family:\"Segoe UI Symbol\"'>5 mg £</span> <span style='font-family:Wingdings'>ü</span>",
      "5 mg £ ✓",
    ],
    ["<u>&lt;</u> 10, 37 <u>+</u> 1, <u>a + b</u>", "≤ 10, 37 ± 1, a + b"],
    [
      "<style>.font5{font-family:Symbol;}</style><table><tr><td>5 <font class=font5>m</font>g</td></tr></table>",
      "5 µg",
    ],
    [
      "Lead<span style='mso-tab-count:1'>&nbsp; </span>5<span style='mso-tab-count:1'> </span>100",
      "Lead 5; 100",
    ],
    ["1&nbsp;200 mg", "1\u00a0200 mg"],
  ])("keeps the meaning and has nothing to say: %#", (html, text) =>
    expect(paste(html, flavour)).toEqual({ text, said: "" }),
  );

  test.each([
    [sample("tracked-change"), "Results take 3 days.", /Tracked changes.*Hidden text/],
    [
      '<span class="TrackChangeTextDeletion">5</span><span class="TrackChangeTextInsertion">3</span>',
      "3",
      /Tracked/,
    ],
    ["<style>span.Secret {display:none}</style>2<span class=secret>0</span> days", "2 days", /Hidden/],
    [
      "5<span class=MsoCommentReference><a>[AB1]</a></span><div style='mso-element:comment-list'>Or 6?</div>",
      "5",
      /Comments/,
    ],
    ["10<sup>2.5</sup>", "10^(2.5)", /“2.5” cannot be raised/],
    [
      "Below <math><msup><mn>10</mn><mn>6</mn></msup></math> <img src='a.png'>cells",
      "Below cells",
      /equation/,
    ],
    ["<span style='font-family:Webdings'>a</span> 5", "□ 5", /could not be read/],
  ])("says what it could not keep: %#", (html, text, said) =>
    expect(paste(html, flavour)).toEqual({ text, said: expect.stringMatching(said) }),
  );
});

test("a document from Word comes out clean", () =>
  expect(paste(sample("word-document")).text).toBe(
    "## Sampling\n\nKeep it **cool** and *dark*, see [this](https://example.com/a).\n\n- Rinse\n  1. Twice\n- Fill\n\n| Test | Days |\n| - | - |\n| pH | 2 or 3 |",
  ));

test("struck words stay struck, or are left out with a word where nothing can be struck", () => {
  for (const flavour of ["markdown", "phrase"])
    expect(paste(sample("docs-struck"), flavour)).toEqual({
      text: "The price is ~~Rs 900~~ Rs 750.",
      said: "",
    });
  expect(paste(sample("docs-struck"), "plain")).toEqual({
    text: "The price is Rs 750.",
    said: expect.stringContaining("“Rs 900” was left out"),
  });
});

test.each([
  [
    sample("merged-rows"),
    table("Sample | Test | Days", "Tap water | Lead | 5", "Tap water | Nitrate | 2"),
    /merged cell/,
  ],
  [sample("excel"), table("Organism | Limit", "*E. coli* | <1 \\| 100 ml"), /^$/],
  [
    "<table><tr><td>Test<td>Tap<td>Pool<tr><td>Lead<td colspan=2>5<tr><td>Zinc<td><p>2</p><p>300</p></table>",
    table("Test | Tap | Pool", "Lead | 5 | 5", "Zinc | 2; 300 |").replace(/\| \|$/, "| |"),
    /merged cell/,
  ],
  [
    "<table><col><col style='display:none'><col><tr><td>A<td>Cost<td>B<tr style='display:none'><td>1<td>2<td>3<tr><td colspan=3 style='mso-ignore:colspan'>Long</table>",
    table("A | B", "Long |"),
    /Hidden text.*Hidden columns/,
  ],
])("each cell stays under its heading: %#", (html, text, said) => {
  const result = paste(html);
  expect(parseMarkdown(result.text, "markdown").tree).toEqual(parseMarkdown(text, "markdown").tree);
  expect(result.said).toMatch(said);
});

test.each([
  [sample("word-list-goes-on"), "1. Rinse\n2. Fill\n\nLeave no air in it.\n\n3. Label"],
  [sample("word-online-list"), "1. Open the tap\n2. Wait two minutes\n3. Fill the bottle"],
  [
    wordItem("4.", "Fill") + wordItem("a)", "Cold", 2) + wordItem("5.", "Label"),
    "4. Fill\n\n   a) Cold\n5. Label",
  ],
  [
    wordItem("·", "Fill") + wordItem("3.", "Cold", 2) + wordItem("o", "Warm", 2),
    "- Fill\n\n  3. Cold\n\n  - Warm",
  ],
  [wordItem("4.2", "Scope"), "4.2 Scope"],
  [
    `<h1 style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>7<span> </span></span>Limits</h1>`,
    "## 7 Limits",
  ],
  ['<ol start="4"><li style="list-style-type:upper-roman"><p>Fill</p></li></ol>', "IV. Fill"],
  [
    "<ol><li><p>One</p><p>More</p></li><ol><li>Inner</li></ol><li>Two</li></ol>",
    "1. One\n\n   More\n   1. Inner\n2. Two",
  ],
  ['<ol><li>One</li><li value="7">Seven</li></ol>', "1. One\n\n7) Seven"],
])("a list keeps its numbering: %#", (html, text) => expect(paste(html)).toEqual({ text, said: "" }));

test("one line takes a table, a list or paragraphs without running figures together, and says so", () => {
  expect(paste(sample("merged-into-table"), "plain")).toEqual({
    text: "Lead, 5 days; Zinc, 5 days",
    said: expect.stringMatching(/merged cell.*A table cannot stand here/),
  });
  expect(paste(sample("word-online-list"), "plain").text).toBe(
    "1. Open the tap; 2. Wait two minutes; 3. Fill the bottle",
  );
  expect(paste("Rs 5\r\n100 ml\r\neach", "plain", "text/plain")).toEqual({
    text: "Rs 5; 100 ml each",
    said: expect.stringContaining("the lines were joined"),
  });
});

test("bare text stays text, and is a range only in a table", () => {
  expect(paste("- 20 °C\n\n*5*", "markdown", "text/plain").text).toBe("\\- 20 °C\n\n\\*5\\*");
  expect(paste("\uf0a3 10", "plain", "text/plain")).toEqual({
    text: "≤ 10",
    said: expect.stringContaining("Check it"),
  });
  expect(
    paste('Test\tSize\r\n"Lead\nfree"\t0.10\r\nPipe\t5" wide\r\n', "markdown", "text/plain", true).text,
  ).toBe(table("Test | Size", "Lead free | 0.10", 'Pipe | 5" wide'));
});

test("a table past the limit is refused", () => {
  expect(() => paste(`<table>${"<tr><td>1<td>2".repeat(1001)}</table>`)).toThrow("at most 2000 cells");
  expect(() => paste(`<table><tr><td colspan=1000 rowspan=9>1${"<tr>".repeat(9)}</table>`)).toThrow(
    "at most 2000",
  );
});
