import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { cronAfterMidnight } from "../../src/cli/site-folder/daily-schedule.ts";
import { smallSite, smallText } from "../core/small-site.ts";
import { filesIn, workspaceWith } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import { projectRoot, writeFiles } from "../support/content.ts";
import { gitIn } from "../support/git.ts";

const textIn = (root: string, path: string) => readFileSync(join(root, path), "utf8");
const jsonIn = (root: string, path: string) => parse(textIn(root, path));
const upgrade = (root: string) => labsite(["init", ".", "--upgrade"], { cwd: root });

test("a new site commits its engine and workflows, has a script for each command, and names no path of this machine", async () => {
  const { root } = workspaceWith({});
  expect((await labsite(["init", root, "--starter", "plain"])).status).toBe(0);
  const { scripts, dependencies } = jsonIn(root, "package.json");
  const commands = (await labsite(["--help"])).stdout.match(/(?<=^ {2})[\w-]+/gm);
  expect(commands).toContain("check");
  expect(scripts).toMatchObject(Object.fromEntries(commands.map((name) => [name, `labsite ${name}`])));

  const tarball = dependencies.labsite.replace(/^file:/, "");
  const git = gitIn(root);
  git("init");
  // Many people have Git ignore tarballs everywhere.
  writeFiles(root, { ".git/info/exclude": "*.tgz" });
  git("add", ".");
  const workflows = readdirSync(join(projectRoot, ".github/workflows"));
  expect(git("ls-files", "engine", ".github").split("\n")).toEqual([
    ...workflows.map((name) => `.github/workflows/${name}`),
    tarball,
  ]);
  expect(textIn(root, ".github/workflows/content.yml")).toBe(
    textIn(projectRoot, ".github/workflows/content.yml"),
  );
  const unpacked = [...filesIn(root)].map(([path, bytes]) =>
    path.endsWith(".tgz") ? gunzipSync(bytes) : bytes,
  );
  expect(unpacked.filter((bytes) => bytes.includes(root) || bytes.includes(`${projectRoot}/`))).toHaveLength(
    0,
  );

  // The installed engine, with none of the checkout's tools, passes on the same bytes.
  const installed = join(root, "node_modules/labsite");
  mkdirSync(installed, { recursive: true });
  execFileSync("tar", ["-xzf", join(root, tarball), "--strip-components=1"], { cwd: installed });
  const again = execFileSync(process.execPath, [
    join(installed, "bin/labsite.js"),
    "init",
    root,
    "--upgrade",
  ]);
  expect(String(again)).toContain("already has this engine");
});

test("an upgrade replaces the engine's files, and keeps the content and all that the owner has added", async () => {
  const site = { ...JSON.parse(smallText("site.json")), timeZone: "Asia/Kolkata" };
  const { root, content } = workspaceWith(smallSite({ "site.json": site }));
  const old = "engine/labsite-0.9.0-0123456789ab.tgz";
  const own = { dependencies: { dayjs: "^1.0.0" }, devDependencies: { labsite: `file:${old}` } };
  const dayjs = { version: "1.0.1", integrity: "sha512-dayjs" };
  const ownSchema = { fileMatch: ["/prices.json"], url: "./prices.schema.json" };
  writeFiles(root, {
    [old]: "old",
    "engine/notes.txt": "Mine",
    "package.json": JSON.stringify(
      { name: "mine", scripts: { build: "labsite build --out www" }, ...own },
      null,
      4,
    ),
    "package-lock.json": JSON.stringify({
      lockfileVersion: 2,
      packages: {
        "": own,
        "node_modules/dayjs": dayjs,
        "node_modules/labsite": { integrity: "sha512-stale" },
      },
      dependencies: { dayjs, labsite: { integrity: "sha512-stale" } },
    }),
    ".gitignore": "node_modules/\r\n/www/",
    ".vscode/settings.json": `// Mine\n${JSON.stringify({ "json.schemas": [ownSchema] })}`,
    ".github/workflows/pages.yml": "on: schedule",
    ".github/workflows/mine.yml": "on: push",
    "schemas/page.schema.json": "{}",
  });
  const before = filesIn(content);
  expect(await upgrade(root)).toMatchObject({ status: 0, stdout: expect.stringContaining("pages.yml") });
  expect(filesIn(content)).toEqual(before);

  const [tarball, ...others] = readdirSync(join(root, "engine"));
  expect(others).toEqual(["notes.txt"]);
  const dependencies = { dayjs: "^1.0.0", labsite: `file:engine/${tarball}` };
  expect(jsonIn(root, "package.json")).toEqual({
    name: "mine",
    scripts: expect.objectContaining({ build: "labsite build --out www", check: "labsite check" }),
    dependencies,
  });
  expect(textIn(root, "package.json")).toMatch(/^{\n {4}"name"/);
  const digest = createHash("sha512")
    .update(readFileSync(join(root, "engine", tarball)))
    .digest("base64");
  expect(jsonIn(root, "package-lock.json").packages).toEqual({
    "": { dependencies },
    "node_modules/dayjs": dayjs,
    "node_modules/labsite": expect.objectContaining({
      resolved: dependencies.labsite,
      integrity: `sha512-${digest}`,
    }),
  });
  expect(textIn(root, "package-lock.json")).not.toContain("stale");

  for (const path of ["schemas/page.schema.json", ".github/workflows/pages.yml"])
    expect(textIn(root, path)).toBe(textIn(projectRoot, path));
  expect(textIn(root, ".github/workflows/pages-daily.yml")).toContain('cron: "40 18 * * *"');
  expect(textIn(root, ".github/workflows/mine.yml")).toBe("on: push");
  expect(textIn(root, ".gitignore")).toMatch(/^node_modules\/\r\n\/www\/\n\/dist\n[^]*\n\/data\/\n/);
  expect(textIn(root, ".vscode/settings.json")).toMatch(/^\/\/ Mine/);
  expect(jsonIn(root, ".vscode/settings.json")["json.schemas"]).toEqual([
    ...jsonIn(projectRoot, ".vscode/settings.json")["json.schemas"],
    ownSchema,
  ]);
  expect((await upgrade(root)).stdout).toContain("already has this engine");
});

test("a clone that holds only content is led to the upgrade, which completes it", async () => {
  const { root } = workspaceWith(smallSite());
  expect(await labsite(["init", root])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("add --upgrade"),
  });
  expect((await upgrade(root)).status).toBe(0);
  expect(readdirSync(root).toSorted()).toEqual(
    ".gitattributes .github .gitignore .vscode content engine package.json schemas".split(" "),
  );
});

test.each([
  ["no site to upgrade", { "notes.txt": "" }],
  ["package.json is not valid JSON", smallSite({ "../package.json": "{" })],
  ["package-lock.json is not valid JSON", smallSite({ "../package-lock.json": "<<<<<<< HEAD" })],
  ["a checkout of the engine", smallSite({ "../package.json": textIn(projectRoot, "package.json") })],
])("an upgrade that says “%s” writes nothing", async (message, files) => {
  const { root } = workspaceWith(files);
  const before = filesIn(root);
  expect(await upgrade(root)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(filesIn(root)).toEqual(before);
});

test.each([
  ["UTC", "10 0"],
  ["Indian/Mauritius", "10 20"],
  ["Europe/Paris", "10 23"],
  ["Australia/Sydney", "10 14"],
  ["America/St_Johns", "40 3"],
])("the daily build of a site in %s never starts before its midnight", (zone, time) => {
  expect(cronAfterMidnight(zone, 2027)).toBe(`${time} * * *`);
});
