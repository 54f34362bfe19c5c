import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, statSync, symlinkSync, watch } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { bakery } from "../support/bakery.ts";
import { buildIn, filesIn, workspaceWith } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import { frozenContent, writeFiles } from "../support/content.ts";
import { labsiteBin } from "../support/serve.ts";

test("writes each page in both spellings and compressed, for any user to read", async () => {
  const { root } = workspaceWith(bakery());
  const umask = process.umask(0o022);
  onTestFinished(() => void process.umask(umask));
  const run = await labsite(["build", "--content", "content", "--out", "www/site"], { cwd: root });
  expect(run).toMatchObject({ status: 0, stdout: "Built 3 pages in www/site\n" });

  const files = filesIn(join(root, "www/site"));
  const read = (address: string) => files.get(address) ?? Buffer.from(address);
  const copies = [
    read("/order/index.html"),
    gunzipSync(read("/order.html.gz")),
    brotliDecompressSync(read("/order.html.br")),
  ];
  expect(new Set(copies.map(String))).toEqual(new Set([String(read("/order.html"))]));

  const everything = readdirSync(join(root, "www"), { recursive: true, encoding: "utf8" });
  const modes = everything.map((path) => statSync(join(root, "www", path)));
  expect(new Set(modes.map((stats) => stats.mode & 0o777))).toEqual(new Set([0o644, 0o755]));
  expect(readdirSync(join(root, "www"))).toEqual(["site"]);
});

test("faulty content leaves the previous build, and sound content replaces it whole", async () => {
  const { root, content } = workspaceWith(
    bakery({ "pages/cakes.json": bakery()["pages/order.json"] ?? null }),
  );
  const before = await buildIn(root);
  writeFiles(content, { "pages/cakes.json": "{" });
  const { status, stderr } = await labsite(["build"], { cwd: root });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^content\/pages\/cakes\.json:1:[^]*Nothing was built\.\n$/);
  expect(filesIn(join(root, "dist")).get("/cakes.html")).toEqual(before.bytes("/cakes.html"));

  rmSync(join(content, "pages/cakes.json"));
  const after = await buildIn(root);
  expect([...after.files.keys()].filter((address) => address.includes("cakes"))).toEqual([]);
});

test.each([
  [".", "it overlaps the content"],
  ["content/site", "it overlaps the content"],
  ["shortcut/site", "it overlaps the content"],
  ["letters", "it holds files that no build wrote"],
  ["letters/mother.txt", "it is a file"],
  ["letters/mother.txt/site", "the folder above it cannot be written to"],
  ["published", "it is a Git repository, whose history would be lost"],
])("refuses --out %s, and touches nothing", async (out, reason) => {
  const { root, content } = workspaceWith(bakery());
  writeFiles(root, {
    "letters/mother.txt": "Dear",
    "published/labsite.json": "{}",
    "published/.git/HEAD": "main",
  });
  symlinkSync(content, join(root, "shortcut"));
  const before = filesIn(root);
  const { status, stderr } = await labsite(["build", "--out", out], { cwd: root });
  expect([status, stderr]).toEqual([
    1,
    `The site cannot be built in ${out}: ${reason}. Choose another --out.\n`,
  ]);
  expect(filesIn(root)).toEqual(before);
});

test("refuses the folder that it runs in", async () => {
  const { root } = workspaceWith(bakery());
  await buildIn(root);
  const run = await labsite(["build", "--content", "../content", "--out", "."], { cwd: join(root, "dist") });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("the command runs in it") });
});

test("an interrupted build leaves no half-written folder", async () => {
  const { root } = workspaceWith(frozenContent());
  const child = spawn(process.execPath, [labsiteBin, "build"], { cwd: root, stdio: "ignore" });
  const watcher = watch(root, () => {
    watcher.close();
    child.kill("SIGINT");
  });
  await once(child, "close");
  expect(child.signalCode).toBe("SIGINT");
  expect(readdirSync(root).filter((name) => name.includes("dist"))).toEqual([]);
});

test.each([
  ["SITE_URL", "www.crumb.example"],
  ["BASE_PATH", "shop"],
  ["API_BASE", "api.crumb.example"],
])("names a wrong %s", async (name, value) => {
  const run = await labsite(["build"], { cwd: workspaceWith(bakery()).root, env: { [name]: value } });
  expect(run).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`The setting ${name} cannot be "${value}"`),
  });
});
