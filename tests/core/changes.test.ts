import { expect, test } from "vitest";
import { compareVersions } from "../../src/core/changes/compare.ts";
import { diffStatements } from "../../src/core/changes/differences.ts";
import { changesReport } from "../../src/core/changes/report.ts";
import { load, type Overrides, pageWith } from "../support/content.ts";
import { edited, pool, smallSite, smallText, withBlock } from "./small-site.ts";

const changesOf = async (after: Overrides, before: Overrides = {}) =>
  compareVersions(await load(smallSite(before)), await load(smallSite(after)));

const reportOf = async (after: Overrides, before?: Overrides) =>
  changesReport(await changesOf(after, before), "Base.");

const renamed = {
  [pool]: null,
  "pages/spa.json": smallText(pool),
  ...edited("navigation.json", "/pool", "/spa"),
};
const redirect = { "redirects.json": { redirects: [{ from: "/pool", to: "/spa" }] } };
const news = {
  "news.json": { items: [{ title: "Opening", created: "2025-03-05", link: "https://example.com" }] },
};

test.each<[string, Overrides, string[]]>([
  [
    "a constant in an embedded page",
    edited("constants.json", "3 days", "5 days"),
    ["/pool", "/waterchemistry"],
  ],
  ["a shared FAQ", edited("faqs/general.json", "begins", "starts"), ["/contact", "/pool", "/waterchemistry"]],
  ["a Markdown file", edited("text/welcome.md", "tests water", "tests air"), ["/home"]],
  ["the phone number", edited("constants.json", "0100", "0199"), ["/contact", "/home"]],
  ["a colour", edited("site.json", "#0b3a53", "#102030"), ["/home"]],
  ["news", news, ["/home"]],
  ["a link's target", edited(pool, "(/contact)", "(/home)"), ["/pool"]],
  ["a replaced picture", edited("media/pool.svg", "</svg>", "<g/></svg>"), ["/pool"]],
  ["a picture's description", edited(pool, "A sample bottle", "A flask"), ["/pool"]],
  ["formatting alone", edited(pool, "a sample to", "a **sample** to"), ["/pool"]],
  ["a new page", { "pages/new.json": pageWith([{ type: "catalogue" }]) }, ["/new"]],
  ["a renamed page with no redirect", renamed, ["/spa", "/home", "/waterchemistry"]],
  ["a renamed page with a redirect", { ...renamed, ...redirect }, ["/home", "/spa", "/waterchemistry"]],
  ["spacing alone", { [pool]: JSON.stringify(JSON.parse(smallText(pool))) }, []],
])("a change of %s", async (_, after, routes) => {
  const changes = await changesOf(after);
  expect(changes.routes).toEqual(routes);
  expect(changesReport(changes, "Base.")).toMatchSnapshot();
});

test("a replaced download is reported, with its name", async () => {
  const block = withBlock({ type: "downloads", files: [{ label: "Certificate", file: "media/a.pdf" }] });
  const version = (number: number) => ({ ...block, "media/a.pdf": `%PDF-1.${number}\n%%EOF` });
  expect(await reportOf(version(5), version(4))).toMatch(
    /- media\/a\.pdf \(version (\w{6})\)\n\+ media\/a\.pdf \(version (?!\1)/,
  );
});

test("a deleted redirect is an address that disappears", async () => {
  expect(await reportOf(renamed, { ...renamed, ...redirect })).toContain(
    "`/pool` disappears with no redirect",
  );
});

test("an editor's text cannot leave its code block", async () => {
  const report = await reportOf(withBlock({ type: "sticker", text: "a\n```\n<img src=x> @someone" }));
  expect(report).toContain("````diff\n@@ sticker block › text @@\n+ a ``` <img src=x> @someone\n````\n");
});

test("a huge change is cut to what a step's summary holds", async () => {
  const page = pageWith([{ type: "text", markdown: `${"é".repeat(900)}. A`.repeat(100) }]);
  const report = await reportOf(
    Object.fromEntries([..."abcdefgh"].map((name) => [`pages/${name}.json`, page])),
  );
  expect(Buffer.byteLength(report)).toBeLessThan(2 ** 20);
  expect(report).toMatch(/This report is cut short here.*\n$/);
});

test.each([
  ["a b c", "a x c", [["b", "x"]]],
  ["a b a b", "a b b", [["a", ""]]],
  [
    "a b c d",
    "b c d a",
    [
      ["a", ""],
      ["", "a"],
    ],
  ],
  ["a a a", "a a a a", [["", "a"]]],
])("from %j to %j, only what differs is reported", (before, after, wanted) => {
  const statements = (words: string, part = { name: "" }) =>
    words.split(" ").map((text) => ({ where: "text", text, part }));
  const found = diffStatements(statements(before), statements(after));
  expect(found.map((each) => [each.before.join(" "), each.after.join(" ")])).toEqual(wanted);
});

test("a replaced file that only a text links to is reported", async () => {
  const version = (number: number) => ({
    ...withBlock({ type: "text", markdown: "[Prices](media/été.pdf#page=2)" }),
    "media/été.pdf": `%PDF-1.${number}\n%%EOF`,
  });
  expect(await reportOf(version(5), version(4))).toMatch(/`\/home`[^]*\+ Prices → media\/été\.pdf \(version/);
});

const note = (heading: string, text = `About ${heading}.`) => ({ type: "note", heading, text });
const titled = (title: string, markdown = `About ${title}.`) => ({ type: "text", title, markdown });
const home = (...blocks: object[]) => ({ "pages/home.json": pageWith(blocks) });
const linesOf = (report: string) => report.split("\n").filter((line) => /^(@@|[-+!] |###)/.test(line));

test.each<[string, object[], string[]]>([
  ["to the end", [titled("B"), note("C"), titled("A")], ["@@ text block “A” @@", "! moved after note block"]],
  [
    "and reworded",
    [titled("B"), note("C"), titled("A", "New.")],
    [
      "@@ text block “A” @@",
      "! moved after note block",
      "@@ text block “A” › markdown @@",
      "- About A.",
      "+ New.",
    ],
  ],
  ["with no title", [note("C"), titled("A"), titled("B")], ["@@ note block @@", "! moved to the top"]],
])("a block that is moved %s is not removed and added", async (_, blocks, lines) => {
  expect(linesOf(await reportOf(home(...blocks), home(titled("A"), titled("B"), note("C"))))).toEqual([
    "### `/home`",
    ...lines,
  ]);
});

test("a block can move into a tab, and a menu entry along the menu", async () => {
  const tabs = (...blocks: object[]) => ({
    type: "tabs",
    tabs: [{ label: "T", blocks: [note("N"), ...blocks] }],
  });
  const navigation = JSON.parse(smallText("navigation.json"));
  navigation.menu.push(navigation.menu.shift());
  const lines = linesOf(
    await reportOf({ ...home(tabs(titled("A"))), "navigation.json": navigation }, home(titled("A"), tabs())),
  );
  expect(lines.filter((line) => /^[-+!]/.test(line))).toEqual([
    expect.stringMatching(/^! moved after menu “/),
    "! moved after note block, in tabs block › tabs “T”",
  ]);
});

test("drafts and dates are reported apart from what visitors see today", async () => {
  const changes = await changesOf({ "pages/new.json": pageWith([note("A")], { from: "2099-01-01" }) });
  expect(changes).toMatchObject({ routes: [], added: [] });
  expect(changesReport(changes, "")).toMatch(
    /Nothing changes for visitors today[^]*Not on the site today: `\/new`[^]*\+ 2099-01-01/,
  );
  const withdrawn = await reportOf(edited(pool, '"title"', '"until": "2020-01-01", "title"'));
  expect(withdrawn).toContain("`/pool` goes off the site");
  expect(withdrawn).not.toContain("WARNING");
});

test.each<[string, Overrides, string]>([
  [
    "a notice",
    edited("site.json", '"sectors"', '"notices": [{ "text": "Closed." }], "sectors"'),
    "+ Closed.",
  ],
  [
    "an icon",
    edited("site.json", '"sectors"', '"icon": "media/pool.svg", "sectors"'),
    "+ media/pool.svg (version",
  ],
  [
    "a focal point",
    { "pictures.json": { pictures: [{ file: "media/pool.svg", focus: { x: 41, y: 2 } }] } },
    "+ 41",
  ],
  ["a root file", { "root/a.txt": "A" }, "+ /a.txt (version"],
  ["a video", withBlock({ type: "video", url: "https://vimeo.com/1" }), "+ https://player.vimeo.com/video/1"],
  [
    "a story",
    { "news.json": { items: [{ title: "A", created: "2025-01-01", body: "It opened." }] } },
    "+ It opened.",
  ],
  ["a price", edited("pages/waterchemistry.json", '"sector"', '"price": "Rs 9", "sector"'), "+ Rs 9"],
  [
    "a share picture",
    edited(pool, '"title"', '"sharePicture": "media/pool.svg", "title"'),
    "@@ sharePicture @@",
  ],
])("%s has its line", async (_, overrides, line) => {
  expect(await reportOf(overrides)).toContain(line);
});
