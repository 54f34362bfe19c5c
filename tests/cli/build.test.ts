import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync, watch } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { renameWithRetry } from "../../src/build/output/rename-with-retry.ts";
import { bakery } from "../support/bakery.ts";
import { buildIn, buildOver, differences, filesIn, workspaceWith } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import { contentIn, frozenContent, writeFiles } from "../support/content.ts";
import { labsiteBin } from "../support/serve.ts";

/** The build that a test's command then finds in dist. */
const buildEarlier = (root: string) => buildOver(join(root, "dist"), contentIn(join(root, "content")));

test("writes each page in both spellings and compressed, for any user to read", async () => {
  const { root } = workspaceWith(bakery());
  const umask = process.umask(0o022);
  onTestFinished(() => void process.umask(umask));
  const run = await labsite(["build", "--content", "content", "--out", "www/site"], { cwd: root });
  expect(run).toMatchObject({ status: 0, stdout: "Built 3 pages in www/site\n" });

  const files = filesIn(join(root, "www/site"));
  const read = (address: string) => files.get(address) ?? Buffer.from(address);
  const [page, twin] = ["order.html", "order/index.html"].map(
    (name) => statSync(join(root, "www/site", name)).ino,
  );
  expect([twin, read("/order/index.html")]).toEqual([page, read("/order.html")]);
  const index = "/assets/data/search.json";
  const copies = [gunzipSync(read(`${index}.gz`)), brotliDecompressSync(read(`${index}.br`))];
  expect(new Set(copies.map(String))).toEqual(new Set([String(read(index))]));

  const everything = readdirSync(join(root, "www"), { recursive: true, encoding: "utf8" });
  const modes = everything.map((path) => statSync(join(root, "www", path)));
  expect(new Set(modes.map((stats) => stats.mode & 0o777))).toEqual(new Set([0o644, 0o755]));
  expect(readdirSync(join(root, "www"))).toEqual(["site"]);
});

test("faulty content leaves the previous build, and sound content replaces it whole", async () => {
  const { root, content } = workspaceWith(
    bakery({ "pages/cakes.json": bakery()["pages/order.json"] ?? null }),
  );
  const before = await buildEarlier(root);
  writeFiles(content, { "pages/cakes.json": "{" });
  const { status, stderr } = await labsite(["build"], { cwd: root });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^content\/pages\/cakes\.json:1:[^]*Nothing was built\.\n$/);
  expect(differences(before, { files: filesIn(join(root, "dist")) })).toEqual([]);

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
  ["published", "it holds files that no build wrote"],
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
  await buildEarlier(root);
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

const foreign = {
  "/reports/2024.pdf": "%PDF",
  "/.htaccess": "Deny",
  "/.well-known/security.txt": "Contact",
  "/.git/HEAD": "main",
  "/bread/by-hand.html": "<p>",
  "/assets/media/by-hand.png": "PNG",
};

test("over an earlier build, all that no build wrote stays, in the same folder", async () => {
  const { root, content } = workspaceWith(bakery({ "pages/cakes/lemon.json": bakery()["pages/order.json"] }));
  const dist = join(root, "dist");
  const earlier = [...(await buildEarlier(root)).files.keys()];
  writeFiles(dist, foreign);
  chmodSync(dist, 0o2750);
  const { ino, mode, uid } = statSync(dist);

  rmSync(join(content, "pages/cakes"), { recursive: true });
  writeFiles(content, { "media/loaf.svg": bakery()["media/mark.svg"] });
  const { files, text } = await buildIn(root);
  for (const [address, words] of Object.entries(foreign)) expect(text(address)).toBe(words);
  // The same inode, which is also what lets the folder be a mount point.
  expect(statSync(dist)).toMatchObject({ ino, mode, uid });
  const { stdout } = await labsite(["build", "--out", "fresh"], { cwd: root });
  expect(stdout).toBe("Built 3 pages in fresh\n");
  const kept = ["/.labsite-kept.json", ...earlier.filter((address) => address.includes("/loaf-"))];
  expect([...files.keys()].filter((address) => !(address in foreign))).toEqual(
    [...filesIn(join(root, "fresh")).keys(), ...kept].toSorted(),
  );
  expect(readdirSync(dist)).not.toContain("cakes");
});

test("a file that no build wrote is not written over either", async () => {
  const { root, content } = workspaceWith(bakery());
  await buildEarlier(root);
  writeFiles(root, { "dist/cakes.html": "By hand" });
  const before = { files: filesIn(join(root, "dist")) };
  writeFiles(content, { "pages/cakes.json": bakery()["pages/order.json"] });
  const { status, stderr } = await labsite(["build"], { cwd: root });
  expect([status, stderr]).toEqual([1, expect.stringContaining("dist/cakes.html is in the way")]);
  expect(differences(before, { files: filesIn(join(root, "dist")) })).toEqual([]);
});

test("a new disk is taken for empty, and what a killed build left is cleared", async () => {
  const { root } = workspaceWith(bakery());
  const { pid: ended } = spawnSync(process.execPath, ["--version"]);
  const [killed, running] = [ended, process.pid].map((pid) => `.labsite-building-${pid}-abcdef`);
  mkdirSync(join(root, "dist/lost+found"), { recursive: true });
  writeFiles(root, {
    [`dist/${killed}/a.html`]: "",
    [`dist/${running}/a.html`]: "",
  });
  await buildIn(root);
  expect(readdirSync(join(root, "dist")).filter((name) => name.includes("building"))).toEqual([running]);
});

test("a rename that Windows refuses for a moment is tried again, and any other failure is not", () => {
  function triesWith(...codes: string[]) {
    let tries = 0;
    renameWithRetry("a", "b", () => {
      const code = codes[tries++];
      if (code) throw Object.assign(new Error(code), { code });
    });
    return tries;
  }
  expect(triesWith("EPERM", "EBUSY", "EACCES")).toBe(4);
  expect(() => triesWith("ENOENT")).toThrow("ENOENT");
});
