import { expect, test } from "vitest";
import { splitByMarks, withoutMarks } from "../../src/model/content/marks.ts";
import { bakery } from "../support/bakery.ts";
import { frozenContent, load, pageWith, siteOf } from "../support/content.ts";

test("a preview shows what visitors get, and only there do texts carry their places", async () => {
  const files = frozenContent();
  const site = await siteOf(files);
  expect(JSON.stringify([site.shared, ...site.pages.values()])).not.toMatch(/\u{e0001}|"place":"\{/u);
  for (const route of ["/home", "/services/water_testing", "/contact"]) {
    const { blocks } = (await load(files, { preview: route })).everything.pages.get(route);
    const json = JSON.stringify(blocks, (name, value) =>
      name === "place" && value.startsWith("{") ? undefined : value,
    );
    expect(json).toContain("\u{e0001}");
    expect(JSON.parse(withoutMarks(json))).toEqual(site.pages.get(route).blocks);
  }
});

test("of texts that read the same, each carries its own place", async () => {
  const block = { type: "text", title: "Same", markdown: "Same\n\n- Same\n- Same" };
  const { everything } = await load(bakery({ "pages/a.json": pageWith([block, block]) }), { preview: "/a" });
  const runs = splitByMarks(JSON.stringify(everything.pages.get("/a").blocks[1]));
  const at = (field: string, line?: number) => ({ file: "pages/a.json", path: ["blocks", 1, field], line });
  expect(
    runs.filter(({ words }) => words === "Same").map(({ marks }) => JSON.parse(marks["data-place"])),
  ).toEqual([at("title"), ...[0, 1, 2].map((line) => at("markdown", line))]);
});

test("what is left to do before the launch does not keep the editor from the site", async () => {
  const { problems, everything } = await load(bakery(), { release: true });
  expect(problems).toContainEqual(expect.objectContaining({ severity: "error", group: expect.any(String) }));
  expect(everything).toBeDefined();
});

test("a mistake stops the preview of the pages that show it, and of no other", async () => {
  const files = bakery({
    "pages/a.json": pageWith([{ type: "tabs", tabs: [{ label: "B", page: "/b" }] }]),
    "pages/b.json": pageWith([{ type: "text", markdown: "{{unknown}}" }]),
  });
  expect((await load(files, { preview: "/welcome" })).everything).toBeDefined();
  expect(await load(files, { preview: "/a" })).toEqual({
    languages: [],
    problems: [expect.objectContaining({ file: "content/pages/b.json", path: ["blocks", 0, "markdown"] })],
  });
});
