import { expect, test } from "vitest";
import { compareVersions } from "../../src/core/changes/compare.ts";
import { differences } from "../../src/core/changes/differences.ts";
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
  const found = differences(statements(before), statements(after));
  expect(found.map((each) => [each.before.join(" "), each.after.join(" ")])).toEqual(wanted);
});

test("a replaced file that only a text links to is reported", async () => {
  const version = (number: number) => ({
    ...withBlock({ type: "text", markdown: "[Prices](media/été.pdf#page=2)" }),
    "media/été.pdf": `%PDF-1.${number}\n%%EOF`,
  });
  expect(await reportOf(version(5), version(4))).toMatch(/`\/home`[^]*\+ Prices → media\/été\.pdf \(version/);
});
