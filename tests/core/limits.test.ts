import { expect, test } from "vitest";
import { limits } from "../../src/core/limits.ts";
import { problemsText } from "../../src/core/problems/problem-text.ts";
import { type Overrides, pageWith } from "../support/content.ts";
import { edited, problemsIn, withBlock } from "./small-site.ts";

const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, at) => make(at));
const asPage = (text: string) => ({ "pages/big.json": text });
const asText = (markdown: string) => withBlock({ type: "text", markdown });
const withConstants = (entries: string[]) =>
  edited("constants.json", '"company"', `${entries.join()}, "company"`);

/** Pages that each show the next one in several tabs. */
function chainOfPages(length: number, tabs: number): Overrides {
  const next = (index: number) => (index + 1 < length ? `/p${100 + index + 1}` : "/contact");
  const page = (index: number) =>
    pageWith([{ type: "tabs", tabs: times(tabs, () => ({ label: "Tab", page: next(index) })) }]);
  return Object.fromEntries(times(length, (index) => [`pages/p${100 + index}.json`, page(index)]));
}

test.each<[string, Overrides, string]>([
  [
    "a large file",
    asPage(" ".repeat(limits.textFileBytes + 1)),
    "This file has 1.1 MB, and the limit is 1 MB.",
  ],
  ["a large picture", { "media/pool.svg": Buffer.alloc(limits.mediaFileBytes + 1) }, "the limit is 50 MB"],
  ["deep brackets", asPage("[".repeat(100_000)), "nested more than 64 deep"],
  ["too many values", asPage(`[${"1,".repeat(400_000)}1]`), "limit of 150,000 names, values and marks"],
  ["a long text", asText("a".repeat(limits.markdownCharacters + 1)), "limit of 100,000 characters"],
  ["a long list", asText("- a\n".repeat(20_000)), "limit of 3,000 lines"],
  ["a wide table", asText(`a|b\n-|-\n${"|a".repeat(40_000)}`), "limit of 10,000 table cells"],
  ["deep quotations", asText("> ".repeat(20_000)), "nested more than 32 deep"],
  [
    "deep lists",
    asText(times(300, (depth) => `${"  ".repeat(depth)}- a`).join("\n")),
    "nested more than 32 deep",
  ],
  ["a paragraph of brackets", asText("[".repeat(90_000)), "limit of 1,000 formatting marks"],
  ["a paragraph of open comments", asText("<!--".repeat(20_000)), "limit of 1,000 formatting marks"],
  [
    "a long link",
    edited("navigation.json", "/pool", `https://${"a.".repeat(400_000)} !`),
    "limit of 2,000 characters",
  ],
  [
    "a long e-mail address",
    edited("site.json", "info@", `a@${"a.".repeat(400_000)}@`),
    "limit of 2,000 characters",
  ],
  ["a long address", { [`pages/${"a".repeat(240)}.json`]: "{}" }, "limit of 80 characters"],
  [
    "constants that multiply",
    withConstants([...times(30, (at) => `"c${at}": "${`{{c${at + 1}}}`.repeat(9)}"`), '"c30": "ha"']),
    "limit of 2,000 characters",
  ],
  [
    "constants that go deep",
    withConstants([...times(40, (at) => `"c${at}": "{{c${at + 1}}}"`), '"c40": "ha"']),
    "more than 32 deep",
  ],
  [
    "a long constant used very often",
    {
      ...withConstants([`"c": "${"a".repeat(2000)}"`]),
      ...withBlock({ type: "sticker", text: "{{c}}".repeat(100_000) }),
    },
    "limit of 2,000,000 characters",
  ],
  ["embeds that multiply", chainOfPages(25, 10), "this page is too large"],
  ["embeds that go deep", chainOfPages(40, 1), "this page is too large"],
])("%s is refused with one error", async (_, overrides, says) => {
  expect(await problemsIn(overrides)).toMatchObject([
    { severity: "error", message: expect.stringContaining(says) },
  ]);
});

test("a file full of errors lists the first of them, and says so", async () => {
  const problems = await problemsIn(asPage(JSON.stringify(pageWith(times(45_000, () => ({}))))));
  expect(problems).toHaveLength(limits.problemsPerFile + 1);
  expect(problems.at(-1)?.message).toBe("This file has more than 200 errors, and the rest are not listed.");
  // Each shows only its own part of the one long line.
  expect(problemsText(problems).length).toBeLessThan(200_000);
});

test.each(['"', '"a" ', "“a” ", "{{a", "a ", '"a\n', "\\", "/*"])(
  "a megabyte of %j ends in an error",
  async (unit) => {
    const filling = unit.repeat(990_000 / Buffer.byteLength(unit));
    const problems = await problemsIn(asPage(`{"a":[${filling}]}`));
    expect(problems).toContainEqual(
      expect.objectContaining({ severity: "error", file: "content/pages/big.json" }),
    );
  },
);

const nestedLists = (depth: number, indent: string) =>
  times(depth, (at) => `${indent.repeat(at)}- a`).join("\n");

test.each<[string, number, (count: number) => Overrides]>([
  ["characters", limits.markdownCharacters, (count) => asText("a".repeat(count))],
  ["lines", limits.markdownLines, (count) => asText("a\n".repeat(count))],
  [
    "table cells",
    limits.markdownTableCells / 10,
    (rows) =>
      asText(
        times(rows, () => "|a".repeat(10) + "|")
          .toSpliced(1, 0, "|-".repeat(10) + "|")
          .join("\n"),
      ),
  ],
  ["marks in a paragraph", limits.markdownMarksPerParagraph, (count) => asText("a ~ ".repeat(count))],
  ["quotations in each other", limits.markdownDepth, (count) => asText(`${"> ".repeat(count)}A word`)],
  ["lists in each other", limits.markdownDepth, (count) => asText(nestedLists(count, "  "))],
  [
    "lists in each other, indented by four",
    limits.markdownDepth,
    (count) => asText(nestedLists(count, "    ")),
  ],
  [
    "embeds in each other",
    limits.embedDepth,
    (count) => ({ ...chainOfPages(count, 1), ...edited("navigation.json", "/pool", "/p100") }),
  ],
  [
    "constants in each other",
    limits.constantDepth,
    (count) => withConstants([...times(count, (at) => `"c${at}": "{{c${at + 1}}}"`), `"c${count}": "ha"`]),
  ],
  [
    "characters in an address",
    limits.addressCharacters,
    (count) => ({ [`pages/${"a".repeat(count - 1)}.json`]: pageWith([{ type: "catalogue" }]) }),
  ],
])("as many %s as the limit states pass, and one more does not", async (_, limit, contentWith) => {
  const errorsWith = async (count: number) =>
    (await problemsIn(contentWith(count))).filter(({ severity }) => severity === "error");
  expect(await errorsWith(limit)).toEqual([]);
  expect(await errorsWith(limit + 1)).toHaveLength(1);
});

test.each([
  ["a list", times(520, () => "- [A](/contact)").join("\n")],
  ["a numbered list", `Links:\n${times(520, (at) => `${at + 1}. [A](/contact)`).join("\n")}`],
  ["a table", `| Link |\n|---|\n${times(520, () => "| [A](/contact) |").join("\n")}`],
])("%s of 520 links is no long paragraph", async (_, markdown) => {
  expect(await problemsIn(asText(markdown))).toEqual([]);
});
