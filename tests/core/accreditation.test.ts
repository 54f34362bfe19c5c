import { expect, test } from "vitest";
import { problemText } from "../../src/core/problems/problem-text.ts";
import { build } from "../support/build.ts";
import { load, pageWith } from "../support/content.ts";
import { smallSite, smallText } from "./small-site.ts";

const [sector] = JSON.parse(smallText("site.json")).sectors;
const words = [{ type: "text", markdown: "Words." }];
const tabs = (...entries: object[]) => [{ type: "tabs", tabs: entries }];
const part = (label: string, accredited?: boolean, blocks: object[] = words) => ({
  label,
  test: { code: label, accredited },
  blocks,
});
const group = (blocks: object[], accredited = true) => pageWith(blocks, { test: { sector, accredited } });
const inTab = { label: "Inner", page: "/inner" };
const plain = { label: "Plain", blocks: words };

const home = {
  "pages/home.json": pageWith([{ type: "catalogue" }, ...tabs({ label: "G", page: "/group" })]),
};

test.each([
  ["every part is", tabs(part("A", true), part("B", true), plain), undefined, ["", "#a", "#b"]],
  ["one part is not", tabs(part("A", true), part("B", false)), undefined, ["#a"]],
  ["one part does not say", tabs(part("A", true), part("B")), undefined, ["#a"]],
  ["only a draft is not", tabs(part("A", true), { ...part("B", false), draft: true }), undefined, ["", "#a"]],
  ["a part's part is not", tabs(part("A", true, tabs(part("B", false), part("C", true)))), undefined, ["#c"]],
  ["a page in a tab is not", tabs(part("A", true), inTab), group(words, false), ["#a"]],
  ["a part of that page is not", tabs(inTab), group(tabs(part("B", false))), []],
  ["a part of a plain page in a tab is not", tabs(inTab), pageWith(tabs(part("B", false))), []],
  [
    "a part in a column is not",
    [{ type: "columns", columns: [{ blocks: words }, { blocks: tabs(part("B", false)) }] }],
    undefined,
    [],
  ],
])("a group that says it is accredited, where %s", async (_, blocks, inner, marked) => {
  const { site, problems } = await load(
    smallSite({ ...home, "pages/group.json": group(blocks), "pages/inner.json": inner ?? null }),
  );
  const listed = site.pages.get("/home").catalogue.filter(({ accredited }) => accredited);
  expect(listed.map(({ id }) => id.replace("/group", ""))).toEqual(marked);
  expect(Boolean(site.pages.get("/group").test.accredited)).toBe(marked.includes(""));
  const warnings = problems.map(problemText).filter((text) => text.includes("not shown as accredited"));
  expect(warnings.length > 0).toBe(!marked.includes(""));
});

test("no built file of any language has the mark of a mixed group", async () => {
  const site = {
    ...JSON.parse(smallText("site.json")),
    translations: [{ language: "fr", name: "Français" }],
  };
  const { files, warnings } = await build(
    smallSite({ ...home, "site.json": site, "pages/group.json": group(tabs(part("B", false), plain)) }),
  );
  const marked = [...files].filter(([, bytes]) => /class="accredited"|"accredited":true/.test(`${bytes}`));
  expect(marked.map(([address]) => address)).toEqual([]);
  expect(warnings).toContain('This is not shown as accredited, because its test "B" is not.');
});
