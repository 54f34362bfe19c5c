import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { blobId } from "../../src/core/read/blob-id.ts";
import { smallSite, smallText } from "../core/small-site.ts";
import { buildByCommand } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import { contentOnDisk, load, pageWith, type Workspace } from "../support/content.ts";
import { startEditor, type TestServer } from "../support/serve.ts";

let workspace: Workspace;
let editor: TestServer;

beforeAll(async () => {
  workspace = contentOnDisk(smallSite());
  mkdirSync(join(workspace.root, "outside"));
  symlinkSync(join(workspace.root, "outside"), join(workspace.content, "linked"));
  editor = await startEditor({ cwd: workspace.root });
});

afterAll(async () => {
  await editor.stop();
  workspace.remove();
});

const data = Buffer.from("new").toString("base64");
const save = (changes: unknown, headers: object = { Origin: editor.url }) =>
  fetch(`${editor.url}/api/content`, { method: "POST", headers, body: JSON.stringify(changes) });

test("it answers only to its own name and its own page", async () => {
  const statusAs = (host: string) =>
    new Promise((resolve) =>
      request(`${editor.url}/api/content`, { headers: { host } }, (answer) =>
        resolve(answer.resume().statusCode),
      ).end(),
    );
  expect([await statusAs("localhost"), await statusAs("rebound.example")]).toEqual([200, 403]);
  for (const headers of [
    {},
    { Origin: "https://other.example" },
    { Origin: "http://localhost:1" },
    { Origin: "null" },
  ])
    expect((await save([{ path: "text/a.md", data }], headers)).status).toBe(403);
  expect(
    (await fetch(`${editor.url}/api/content`, { headers: { "Sec-Fetch-Site": "cross-site" } })).status,
  ).toBe(403);
  expect(existsSync(join(workspace.content, "text/a.md"))).toBe(false);
});

test.each([
  "../outside/a",
  "pages/../../outside/a",
  "/outside/a",
  "..\\outside\\a",
  "linked/a",
  "linked",
  ".git/config",
  "C:/a",
  "",
  "pages",
])("it writes nothing for the path %j", async (path) => {
  expect(
    (
      await save([
        { path: "text/first.md", data },
        { path, data },
      ])
    ).status,
  ).toBe(403);
  expect([
    readdirSync(join(workspace.root, "outside")),
    existsSync(join(workspace.content, "text/first.md")),
  ]).toEqual([[], false]);
});

test("it writes all files or none, and never over a change on disk", async () => {
  const file = join(workspace.content, "pages/pool.json");
  const [before, listing] = [readFileSync(file), readdirSync(join(workspace.content, "pages"))];
  const added = { path: "pages/added.json", data };
  for (const was of [undefined, await blobId(Buffer.from("earlier"))])
    expect((await save([added, { path: "pages/pool.json", was, data }])).status).toBe(409);
  expect([readFileSync(file), readdirSync(join(workspace.content, "pages"))]).toEqual([before, listing]);
  expect((await save([added, { path: "pages/pool.json", was: await blobId(before) }])).status).toBe(204);
  expect([existsSync(file), readFileSync(join(workspace.content, added.path), "utf8")]).toEqual([
    false,
    "new",
  ]);
  expect((await save({ path: "a" })).status).toBe(400);
});

test("a missing folder is named", async () => {
  expect(await labsite(["edit", "--content", "nowhere"], { cwd: workspace.root })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("nowhere"),
  });
});

const withEditor = smallText("site.json").replace("{", '{ "editor": { "repository": "our-firm/website" },');

test("a published editor changes no file of a visitor's, is not indexed and holds no content", async () => {
  const draft = { "pages/secret.json": pageWith([{ type: "text", markdown: "Zeppelins" }], { draft: true }) };
  const [plain, output] = await Promise.all([
    buildByCommand(smallSite(draft)),
    buildByCommand(smallSite({ ...draft, "site.json": withEditor })),
  ]);
  const changed = [...output.files]
    .filter(([address, bytes]) => !plain.files.get(address)?.equals(bytes))
    .map(([address]) => address);
  expect(changed.filter((address) => !/^\/(edit\b|assets\/editor\/)/.test(address))).toEqual([
    "/.labsite-files.json",
    "/labsite.json",
  ]);
  expect([...plain.files.keys()].filter((address) => /\bedit/.test(address))).toEqual([]);
  expect(output.text("/edit/index.html")).toContain('<meta name="robots" content="noindex">');
  expect([...output.files.values()].some((bytes) => bytes.includes("Zeppelins"))).toBe(false);
});

test("/edit is a page's address only while the site has no editor", async () => {
  const page = { "pages/edit.json": pageWith([{ type: "text", markdown: "Words." }]) };
  expect((await load(smallSite(page))).site?.pages.has("/edit")).toBe(true);
  const { problems } = await load(smallSite({ ...page, "site.json": withEditor }));
  expect(problems).toMatchObject([{ severity: "error", message: expect.stringContaining('"/edit"') }]);
});
