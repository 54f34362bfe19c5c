import { expect, test } from "vitest";
import { fixture, pageWith, siteOf } from "../support/content.ts";
import { edited, pool, problemsIn, smallSite, withBlock } from "./small-site.ts";

const sample = (name: string) => fixture(`faults/${name}`).toString();
const asFile = (text: string) => ({ "text/welcome.md": `${text}\n\n[{{company.name}}](/contact)` });

async function treeOf(markdown: string) {
  const overrides = withBlock({ type: "text", markdown });
  expect(await problemsIn(overrides)).toEqual([]);
  return (await siteOf(smallSite(overrides))).pages.get("/home").blocks[0].markdown;
}

test.each([
  [sample("lost-signs.md"), [/^3 A - at the start/, /^6 A > at the start/]],
  ["- ice\n- 5 Pa in the airlock", [/^2 A - at the start/]],
  ["+ 4°C\n+ 8°C", [/^1 A \+ at the start/]],
  ["> pH 7", [/A > at the start/]],
  [sample("no-break-space-after-mark.md"), [/^1 A no-break space/, /^3 A no-break space/]],
  ["1.\u202fOne", [/A no-break space/]],
  [sample("word-bullets.md"), [/^3 This sign comes from a symbol font.*For a list/]],
  ...["➢", "–", "✓", "▪", "a)", "(1)"].map((mark) => [`${mark} one\n${mark} two`, [/looks like a list/]]),
  ["o\tone\no\ttwo", [/looks like a list/]],
  [sample("symbol-font.md"), [/^1 This sign comes from a symbol font.*the real sign/]],
  [sample("table-with-tabs.md"), [/^1 This looks like a table/]],
  ["| Test | Days |\n| Lead | 5 |", [/looks like a table/]],
  [sample("front-matter.md"), [/^1 Settings between lines/]],
  ['+++\ntitle = "Ice"\n+++', [/^1 Settings between lines/]],
  ["---\r\n# For the web\r\nlayout:\r\n- 20\r\n...", [/^1 Settings between lines/]],
  [sample("footnote.md"), [/^1 Footnotes are not made/]],
  ["A day.^[Longer in winter.]", [/Footnotes are not made/]],
  ["- [ ] The bottle", [/Tick boxes/]],
])("%j earns a warning for each thing that would be lost", async (text, warnings) => {
  const problems = await problemsIn(asFile(text));
  expect(
    problems.map(({ severity, line, message, hint }) => `${severity} ${line} ${message} ${hint}`),
  ).toEqual(
    warnings.map(({ source }) =>
      expect.stringMatching(
        new RegExp(source.replace(/^\^?/, (start) => (start ? "^warning " : "^warning .*"))),
      ),
    ),
  );
});

test.each([
  "- 20 ml for serum\n- 2 Cups",
  "> “It arrived in a day.”",
  "> I would use them again.",
  "-\u00a020 °C keeps it",
  "Hold it at\n≥ 4 °C, and\n& so on",
  "\tAn indented line\n\tand another",
  "---\n\nNote: a rule above\n\n---",
])("%j earns none", async (text) => {
  expect(await problemsIn(asFile(text))).toEqual([]);
});

test("a symbol font's sign is found in JSON too, typed or escaped", async () => {
  for (const sign of ["\uf06d", String.raw`\uF06D`]) {
    expect(await problemsIn(edited(pool, "Pool water testing", `10 ${sign}g`))).toMatchObject([
      { severity: "warning", line: 2 },
    ]);
  }
});

test.each([
  [sample("bare-addresses.md"), ["https://example.com/results"]],
  [
    "« www.example.com/a », puis https://example.com/b… ou ‘https://example.com/c.’",
    ["http://www.example.com/a", "https://example.com/b", "https://example.com/c"],
  ],
  ["See https://example.com/a—it helps", ["https://example.com/a"]],
  ["https://example.com/été", ["https://example.com/%C3%A9t%C3%A9"]],
  ["d’jo@example.com, rené@example.com, jo@mail.société.mu or jo@example.com.", ["mailto:jo@example.com"]],
  ["[A “page”](https://example.com/“a”)", ["https://example.com/%E2%80%9Ca%E2%80%9D"]],
])("in %j, the links are %j and no word is lost", async (text, links) => {
  const [{ children }] = await treeOf(text);
  expect(children.flatMap(({ href }) => href ?? [])).toEqual(links);
  expect(children.map((node) => node.children ?? node).join("")).toBe(
    text.trim().replace(/^\[(.*)\].*/, "$1"),
  );
});

test("a table's columns keep their alignment", async () => {
  const [
    {
      children: [, body],
    },
  ] = await treeOf(sample("aligned-table.md"));
  expect(body.children[0].children.map(({ align }) => align)).toEqual([undefined, "right"]);
});

test.each([
  [sample("pasted-map.json"), "Keep only the address after src="],
  [
    sample("pasted-map.json").replace(
      "</iframe>",
      '</iframe><br/><small><a href="https://a.example">Larger</a></small>',
    ),
    "Keep only the address after src=",
  ],
  [
    JSON.stringify(
      pageWith([{ type: "map", showLabel: "Map", embed: '<iframe src="https://a.example"></iframe>' }]),
    ),
    "keep only the address after src=",
  ],
  [
    sample("pasted-map.json")
      .replace('"map"', '"text"')
      .replace(/"embed.*\n.*/, '"markdown": "See <a href="https://a.example">this</a> too."'),
    "[words](/page)",
  ],
])("pasted HTML is one error (%#)", async (page, says) => {
  expect(await problemsIn({ "pages/map.json": page })).toMatchObject([
    { severity: "error", hint: expect.stringContaining(says) },
  ]);
});
