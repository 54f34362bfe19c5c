import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { JSDOM } from "jsdom";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { shippedContent } from "../shipped/content.ts";
import { buildIn, workspaceWith } from "../support/build.ts";
import { htmlFaults, htmlFiles } from "../support/built-pages.ts";
import { labsite } from "../support/cli.ts";
import { contentIn, frozenContent, projectRoot, writeFiles } from "../support/content.ts";
import { gitIn } from "../support/git.ts";

test("starts a site that passes the check as the shipped one does", async () => {
  const { root } = workspaceWith({});
  const { status, stdout } = await labsite(["init", "sites/my lab"], { cwd: root });
  expect(status).toBe(0);
  expect(stdout).toMatch(/cd "sites\/my lab"\n {2}npm install\n {2}npm run edit/);

  const site = join(root, "sites/my lab");
  expect(Object.keys(contentIn(join(site, "content")))).toEqual(Object.keys(shippedContent));
  const checked = await labsite(["check"], { cwd: site });
  expect(checked).toEqual({ ...(await labsite(["check"], { cwd: projectRoot })), status: 0 });
  expect(readFileSync(join(site, ".gitignore"), "utf8").split("\n")).toEqual(
    expect.arrayContaining(["/dist", "/.dist-builds/", "/data/"]),
  );
});

test("every schema that content files and the VS Code settings name is in the new site", async () => {
  const { root } = workspaceWith({});
  await labsite(["init", "."], { cwd: root });
  const fromFiles = Object.entries(frozenContent()).flatMap(([path, bytes]) => {
    const schema = path.endsWith(".json") && JSON.parse(bytes.toString()).$schema;
    return schema ? [join(root, "content", dirname(path), schema)] : [];
  });
  const settings = parse(readFileSync(join(root, ".vscode/settings.json"), "utf8"));
  const fromSettings: string[] = settings["json.schemas"].map(({ url }: { url: string }) => join(root, url));
  expect(Math.min(fromFiles.length, fromSettings.length)).toBeGreaterThan(0);
  expect([...fromFiles, ...fromSettings].filter((file) => !existsSync(file))).toEqual([]);
});

test("takes a new Git repository for empty", async () => {
  const { root } = workspaceWith({});
  writeFiles(root, { ".git/HEAD": "ref: refs/heads/main" });
  expect((await labsite(["init", root])).status).toBe(0);
});

test.each([
  ["notes", "notes is not empty"],
  ["notes/plan.txt", "notes/plan.txt is a file"],
])("refuses %s, and writes nothing", async (folder, message) => {
  const { root } = workspaceWith({});
  writeFiles(root, { "notes/plan.txt": "A plan" });
  const run = await labsite(["init", folder], { cwd: root });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(readdirSync(join(root, "notes"))).toEqual(["plan.txt"]);
});

test.each([[[]], [["one", "two"]]])("with the folders %j is a wrong call", async (folders) => {
  const run = await labsite(["init", ...folders], { cwd: workspaceWith({}).root });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage: labsite init DIR") });
});

test("Git, set up as on Windows, gives back every byte of a new site", async () => {
  const { root } = workspaceWith({});
  await labsite(["init", "site"], { cwd: root });
  rmSync(join(root, "site/content"), { recursive: true });
  writeFiles(join(root, "site/content"), frozenContent());
  const git = gitIn(join(root, "site"));
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"], ["clone", ".", "../clone"]])
    git("-c", "core.autocrlf=true", ...args);
  expect(contentIn(join(root, "clone/content"))).toEqual(frozenContent());
});

test("the plain starter is a small site with no warning and no word of a laboratory, and has a checklist", async () => {
  const { root } = workspaceWith({});
  expect((await labsite(["init", "shop", "--starter", "plain"], { cwd: root })).status).toBe(0);
  expect((await labsite(["check", "--content", "shop/content"], { cwd: root })).status).toBe(0);
  const output = await buildIn(join(root, "shop"));
  expect(output.warnings).toBe("");
  expect(await htmlFaults(output)).toEqual([]);
  const words = htmlFiles(output).map(
    (file) => JSDOM.fragment(output.text(file)).querySelector("#site_root").textContent,
  );
  expect(words.filter((text) => /laborator|quotation|\btests?\b|mauritius/i.test(text))).toEqual([]);
  expect(await labsite(["check", "--release"], { cwd: join(root, "shop") })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('"Sample text:" is still'),
  });
  expect(await labsite(["init", "other", "--starter", "fancy"], { cwd: root })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("laboratory, plain"),
  });
});
