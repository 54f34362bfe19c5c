import fc from "fast-check";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { plainLine } from "../../src/core/markdown/plain-line.ts";
import { plainText } from "../../src/model/content/rich-text.ts";
import { siteOf } from "../support/content.ts";
import { edited, problemsIn, reportOn, smallSite, withBlock } from "./small-site.ts";

const asText = (markdown: string) => withBlock({ type: "text", markdown });

async function treeOf(markdown: string, overrides = {}) {
  const site = await siteOf(smallSite({ ...asText(markdown), ...overrides }));
  const block = site.pages.get("/home")?.blocks[0];
  return (block?.type === "text" && block.markdown) || [];
}

const traps = [
  "> 180 mg/l",
  "- 20 °C",
  "+ 4 °C",
  "2015. Founded",
  "1. One\n2. Two\n5. Five",
  "5*3*2 plates",
  "<b>x</b>",
  "** bold **",
  "[words] (/contact)",
  "(words)[/contact]",
  "[words](/water chemistry)",
  "##Heading",
  "One/n/nTwo",
  "Bring:\n• a bottle\n• a form",
  String.raw`One\n\nTwo`,
  "| A | B |\n|---|---|\n| 1 | 2 | 3 |",
  "[Note]: important",
  "---\ntitle: Privacy\n---\n\nWords",
];

test.each(traps)("%j is one warning in a JSON text", async (markdown) => {
  const report = await reportOn(asText(markdown));
  expect(report).toEqual([expect.stringMatching(/^\S+ warning: /)]);
  expect(report[0]).toMatchSnapshot();
});

test("a trap in a Markdown file is at its line, and the backslash is typed once", async () => {
  const text = "{{  company.name  }} {{  company.name  }}\r\n\r\n> 180 mg/l\r\n";
  expect(await problemsIn({ "text/welcome.md": text })).toMatchObject([
    { file: "content/text/welcome.md", line: 3, column: 1, hint: expect.stringMatching(/backslash: \\>$/) },
  ]);
});

test.each([
  ["USP <85>", "USP <85>"],
  ["~25~", "~25~"],
  ["< 10 CFU and > 2 CFU", "< 10 CFU and > 2 CFU"],
  ["-20 °C", "-20 °C"],
  ["5 * 3 * 2", "5 * 3 * 2"],
  ["*16S* rRNA within **3 days**", "16S rRNA within 3 days"],
  ["- 20 ml\n- 30 ml", "20 ml 30 ml"],
  ["1. One\n1. Two", "One Two"],
  ["> A quotation", "A quotation"],
  ["See [us][1].\n\n[1]: /contact", "See us."],
  // What the hints say to type.
  [String.raw`\> 180 mg/l`, "> 180 mg/l"],
  [String.raw`\- 20 °C`, "- 20 °C"],
  [String.raw`2015\. Founded`, "2015. Founded"],
  [String.raw`5\*3\*2`, "5*3*2"],
  [String.raw`\<b>`, "<b>"],
])("%j reads as %j, with no warning", async (markdown, shown) => {
  expect(await problemsIn(asText(markdown))).toEqual([]);
  expect(plainText(await treeOf(markdown))).toBe(shown);
});

test("a tel: link keeps its address", async () => {
  expect(await treeOf("[call](tel:+2305550100)")).toEqual([
    { tag: "p", children: [{ tag: "a", href: "tel:+2305550100", children: ["call"] }] },
  ]);
});

test("four spaces make no code block", async () => {
  expect(await treeOf("One\n\n    Two")).toEqual([
    { tag: "p", children: ["One"] },
    { tag: "p", children: ["Two"] },
  ]);
});

test("HTML stays text", async () => {
  expect(await treeOf("<script>x</script>")).toEqual([
    { tag: "p", children: ["<script>", "x", "</script>"] },
  ]);
});

test("a constant's value is never read as formatting", async () => {
  const constants = edited("constants.json", "3 days", "> 5*3*2");
  expect(await treeOf("{{water.turnaround}}", constants)).toEqual([{ tag: "p", children: ["> 5*3*2"] }]);
});

test("headings skip no level, and each gets an id", async () => {
  expect(await treeOf("# One\n\n#### Two\n\n# One")).toMatchObject([
    { tag: "heading", depth: 0, id: "one" },
    { tag: "heading", depth: 1, id: "two" },
    { tag: "heading", depth: 0, id: "one-2" },
  ]);
});

test("a line that is spared the parser gets the parser's own tree", () => {
  const parser = unified().use(remarkParse).use(remarkGfm);
  const signs = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  const words = [
    "0.05",
    "1",
    "1. ",
    "2)",
    "é",
    "µ",
    "𝛂",
    "²",
    "www.",
    "WWW.",
    "http://",
    "a.mu",
    "&amp;",
    "a@",
  ];
  const spaces = [" ", "  ", "\t", "\n", "\u00a0", "\u2028", "\ufeff"];
  const piece = fc.oneof(...[signs, words, spaces].map((some) => fc.constantFrom(...some)));
  const texts = fc.sample(fc.string({ unit: piece, maxLength: 5 }), { seed: 1, numRuns: 10_000 });
  const spared = [...new Set(texts)].filter(plainLine);
  expect(spared.length).toBeGreaterThan(500);
  for (const text of spared) expect(plainLine(text)).toEqual(parser.parse(text));
});
