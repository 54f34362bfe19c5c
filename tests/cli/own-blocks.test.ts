import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderSource } from "../../src/build/folder-source.ts";
import { setupFor } from "../../src/cli/site-setup.ts";
import { loadSite } from "../../src/core/load-site.ts";
import { problemsText } from "../../src/core/problems/problem-text.ts";
import { smallSite } from "../core/small-site.ts";
import { buildIn, differences, workspaceWith } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import { type Files, writeFiles } from "../support/content.ts";
import { addOwnBlock, spoiler } from "../support/own-block.ts";

function siteWith(block: object = spoiler) {
  const { root, content } = workspaceWith(smallSite());
  addOwnBlock(root, block);
  const run = (command: string) => labsite([command], { cwd: root });
  function edit(file: string, from: string, to: string) {
    const path = `blocks/spoiler/spoiler.${file}`;
    writeFiles(root, { [path]: readFileSync(join(root, path), "utf8").replace(from, to) });
  }
  const check = async () =>
    problemsText((await loadSite(folderSource(content), await setupFor(content))).problems);
  return { root, run, check, edit, write: (files: Files) => writeFiles(root, files) };
}

test.each([
  [{ type: "spoilre" }, 'Did you mean "spoiler"?'],
  [{ button: undefined }, 'This spoiler block needs "button".'],
  [{ txet: "A", text: undefined }, 'Did you mean "text"?'],
  [{ link: "/contcat" }, 'Did you mean "/contact"?'],
  [{ blocks: [{ type: "text", markdown: "{{nothing}}" }] }, 'There is no constant called "nothing".'],
])("the check finds the mistake in %j", async (fields, says) => {
  const report = await siteWith({ ...spoiler, ...fields }).check();
  expect(report).toContain(says);
  expect(report).toContain("1 error and");
});

test.each([
  ['"spoiler" },', '"spoiler" }', /spoiler\.schema\.json:6:\d+ error: A comma is missing/],
  ['"const": "spoiler"', '"const": "other"', /is "other", but its folder is called "spoiler"/],
  ["definitions/markdown", "definitions/markdwn", /names no kind of field. Did you mean "markdown"/],
  ["#/definitions/words", "#/definitions/gone", /leads nowhere/],
  [
    '{ "$ref": "#/definitions/words" }',
    '{ "anyOf": [{ "$ref": "#/definitions/words" }] }',
    /can only stand for a field/,
  ],
  ['"type": "object"', '"type": "group"', /spoiler\.schema\.json cannot be used.*group/],
])("a schema with %s changed to %s is explained", async (from, to, says) => {
  const { check, edit } = siteWith();
  edit("schema.json", from, to);
  await expect(check()).rejects.toThrow(says);
});

test("a missing file is named, and anything else in the folder is left alone", async () => {
  const { root, run, write } = siteWith();
  write({ "blocks/notes.txt": "", "blocks/shared/helper.ts": "" });
  expect((await run("check")).status).toBe(0);
  rmSync(join(root, "blocks/spoiler/spoiler.tsx"));
  expect(await run("check")).toMatchObject({
    status: 1,
    stderr: 'The block "spoiler" needs the file blocks/spoiler/spoiler.tsx.\n',
  });
});

test.each([
  [
    "const [isShown",
    'throw new Error("Broken"); const [isShown',
    "The page /own could not be drawn. Error: Broken",
  ],
  ["</Section>", "</Sect>", "spoiler.tsx"],
])("a component with a fault stops the build and says where", async (from, to, says) => {
  const { run, edit } = siteWith();
  edit("tsx", from, to);
  expect(await run("build")).toMatchObject({ status: 1, stderr: expect.stringContaining(says) });
});

test("a definition is followed, a site's block replaces the engine's, and two builds are alike", async () => {
  const { root, write } = siteWith();
  write({
    "blocks/spoiler/definition.ts": "export default { searchedAs: (): undefined => undefined };",
    "blocks/sticker/sticker.schema.json": '{ "properties": { "text": { "type": "string" } } }',
    "blocks/sticker/sticker.tsx": "export default ({ block }) => <aside>Ours: {block.text}</aside>;",
  });
  const output = await buildIn(root);
  expect(output.text("/pool.html")).toContain("<aside>Ours: ");
  expect(output.text("/own.html")).toContain("zeppelins");
  expect(output.text("/assets/data/search.json")).not.toContain("zeppelins");
  expect(differences(output, await buildIn(root))).toEqual([]);
});
