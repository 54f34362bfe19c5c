import { describe, expect, test } from "vitest";
import { standingOf } from "../../src/model/lab/accreditation.ts";
import { labSite, lead, nitrite, rowsFile, siteWith, testing } from "../support/catalogue.ts";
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
  const marked = [...files].filter(([, bytes]) =>
    /data-standing="accredited"|"accredited":true/.test(`${bytes}`),
  );
  expect(marked.map(([address]) => address)).toEqual([]);
  expect(warnings).toContain('This is not shown as accredited, because its test "B" is not.');
});

test.each([
  [true, [true, false], "partlyAccredited"],
  [undefined, [true, undefined], "partlyAccredited"],
  [false, [true, true], "partlyAccredited"],
  [undefined, [true, true], undefined],
  [true, [false, false], "notAccredited"],
  [true, [false, undefined], undefined],
])("a group marked %s, of tests marked %j, stands as %s", async (own, marks, standing) => {
  const blocks = tabs(...marks.map((mark, index) => part(`T${index}`, mark)));
  const { site } = await load(
    smallSite({ ...home, "pages/group.json": pageWith(blocks, { test: { sector, accredited: own } }) }),
  );
  expect(standingOf(site.pages.get("/group").test)).toBe(standing);
});

describe("a recorded accreditation", () => {
  const medical = { id: "medical", standard: "ISO 15189:2022" };
  const content = (accreditations: object[] = [{ ...testing, until: "2030-06-30" }, medical]) =>
    labSite({
      "site.json": siteWith({ accreditations }),
      "catalogue.json": rowsFile(
        nitrite,
        lead,
        { name: "Iron", sector: "Food", accredited: true },
        { name: "Blood", sector: "Food", accredited: accreditations.length > 1 ? "medical" : undefined },
      ),
      "pages/home.json": pageWith([
        { type: "banner", heading: "Hello", accreditations: true },
        { type: "accreditations" },
        { type: "catalogue" },
      ]),
    });
  const on = (BUILD_DATE: string, files = content()) => load(files, { settings: { BUILD_DATE } });
  const aboutIt = ({ problems }) =>
    problems
      .filter(({ path }) => path.at(-1) === "until")
      .map(({ severity, message }) => `${severity}: ${message}`);
  const scopeOf = ({ site }) =>
    site.pages.get("/home").scope.map(({ name, accredited }) => `${name} ${accredited}`);

  test("is warned of from 90 days before its end, which is no error", async () => {
    expect(aboutIt(await on("2030-03-31"))).toEqual([]);
    expect(aboutIt(await on("2030-04-01"))).toEqual([
      expect.stringMatching(/^warning: .*"testing" ends in 90 days/),
    ]);
    expect(aboutIt(await on("2030-07-01"))).toEqual([
      expect.stringMatching(/^warning: .*ended on 2030-06-30/),
    ]);
  });

  test("loses its marks after its last day, and so does a mark that may have meant it", async () => {
    expect(scopeOf(await on("2030-06-30"))).toEqual(["Lead testing", "Iron true", "Blood medical"]);
    const after = await on("2030-07-01");
    expect(scopeOf(after)).toEqual(["Blood medical"]);
    expect(JSON.stringify([after.site.shared, after.site.offers])).not.toContain("17025");
  });

  test("that is the only one is what true means", async () => {
    expect(scopeOf(await on("2030-01-01", content([testing])))).toEqual(["Lead testing", "Iron testing"]);
  });

  test("has to be there for a test to name it", async () => {
    const { problems } = await load(content([{ ...testing, id: "testings" }]));
    expect(problems.find(({ severity }) => severity === "error")).toMatchObject({
      message: 'There is no accreditation called "testing".',
      hint: 'Did you mean "testings"?',
    });
  });

  test("is named in the banner itself, in its card, above its scope and in the legend", async () => {
    const html = (await build(content([testing, medical])))
      .text("/home.html")
      .replace(/<(script|style)[^]*?<\/\1>|<[^>]+>/g, "");
    for (const said of [
      "HelloAccredited to ISO/IEC\u00a017025:2017 · ISO\u00a015189:2022",
      "Accredited byABCNumberT 1Valid untilJun 30, 2099",
      "Accredited tests: ISO/IEC 17025:2017, ABC T 1TestCodeStandardsWaterLead007",
      "Within the scope of our accreditation. ISO/IEC 17025:2017, ABC T 1; ISO 15189:2022.",
      "Nitrite Not accredited",
    ])
      expect(html).toContain(said);
    expect(html.match(/stated on your quotation/g)).toHaveLength(1);
  });

  test("makes the launch checklist ask for what it lacks, and for each test that does not say", async () => {
    const { problems } = await load(content(), { release: true });
    expect(problems.filter((each) => each.group === "Accreditation").map(({ message }) => message)).toEqual([
      'Which accreditation covers "Iron"?',
      'Does an accreditation cover "pH"?',
      'Does an accreditation cover "Chlorine"?',
      'Does an accreditation cover "Water chemistry"?',
      'The accreditation "testing" lacks its symbol and certificate.',
      'The accreditation "medical" lacks its accrediting body, number, symbol, certificate and last day.',
    ]);
  });
});
