import { randomBytes } from "node:crypto";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bakery } from "../support/bakery.ts";
import { workspaceWith } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import { asJson, contentOnDisk, pageWith, type Workspace, writeFiles } from "../support/content.ts";
import { startPreview, type TestServer } from "../support/serve.ts";

let workspace: Workspace;
let preview: TestServer;

beforeAll(async () => {
  workspace = contentOnDisk(bakery());
  preview = await startPreview({ cwd: workspace.root, env: { BASE_PATH: "/shop" } });
});

afterAll(async () => {
  await preview.stop();
  workspace.remove();
});

const patiently = { timeout: 30_000 };
const titled = (title: string) => asJson(pageWith([{ type: "text", markdown: "Words." }], { title }));

async function titleOf(route: string) {
  const response = await fetch(`${preview.url}/assets/pages${route}.json`);
  return response.ok ? (await response.json()).page.title : response.status;
}

test("says where the site and the gallery are, and gives React's development build", async () => {
  expect(preview.output()).toContain(`The block gallery is at ${preview.url}/_blocks`);
  const entry = /<script type="module" src="(.+?)"/.exec(
    await (await fetch(`${preview.url}/order`)).text(),
  )?.[1];
  const source = async (address: string) => (await fetch(preview.url + address)).text();
  const [, reactDom] = /from "([^"]*react-dom_client[^"]*)"/.exec(await source(entry));
  expect(await source(reactDom)).toMatch(/react-dom-client\.development\.js/);
});

test("notices a file that is written in place, replaced again and again, moved and deleted", async () => {
  const file = join(workspace.content, "pages/cakes/crème.json");
  writeFiles(workspace.content, { "pages/cakes/crème.json": titled("New") });
  await expect.poll(() => titleOf("/cakes/crème"), patiently).toBe("New");
  for (const title of ["Draft", "In place"]) writeFileSync(file, titled(title));
  await expect.poll(() => titleOf("/cakes/crème"), patiently).toBe("In place");
  for (const title of ["Replaced", "Replaced again"]) {
    writeFileSync(join(workspace.root, "copy"), titled(title));
    renameSync(join(workspace.root, "copy"), file);
    await expect.poll(() => titleOf("/cakes/crème"), patiently).toBe(title);
  }
  renameSync(join(workspace.content, "pages/cakes"), join(workspace.content, "pages/tarts"));
  await expect.poll(() => titleOf("/tarts/crème"), patiently).toBe("Replaced again");
  rmSync(join(workspace.content, "pages/tarts/crème.json"));
  await expect.poll(() => titleOf("/tarts/crème"), patiently).toBe(404);
});

test("converts a photograph on demand, and notices when it is written over", async () => {
  const shown = pageWith([{ type: "text", markdown: "Words." }], { picture: "media/shop.png" });
  async function shownWidth() {
    const { page } = await (await fetch(`${preview.url}/assets/pages/welcome.json`)).json();
    if (!page.picture) return undefined;
    const response = await fetch(preview.url + page.picture.src);
    return [
      response.headers.get("content-type"),
      (await sharp(await response.arrayBuffer()).metadata()).width,
    ];
  }
  for (const width of [600, 700]) {
    const noise = sharp(randomBytes(width * 400 * 3), { raw: { width, height: 400, channels: 3 } });
    writeFiles(workspace.content, {
      "media/shop.png": await noise.png().toBuffer(),
      "pages/welcome.json": asJson(shown),
    });
    await expect.poll(shownWidth, patiently).toEqual(["image/webp", width]);
  }
});

test("prints a mistake, keeps the last sound site meanwhile, and outlives its content folder", async () => {
  writeFiles(workspace.content, { "pages/order.json": "{" });
  await expect.poll(preview.output, patiently).toContain("content/pages/order.json:1:");
  expect(await titleOf("/order")).toBe("Order");

  rmSync(workspace.content, { recursive: true });
  await expect.poll(preview.output, patiently).toContain("There is no content folder");
  writeFiles(workspace.content, bakery({ "pages/order.json": titled("Back again") }));
  await expect.poll(() => titleOf("/order"), patiently).toBe("Back again");
});

test("takes no inquiry, and gives out no file but the site's and the engine's", async () => {
  expect((await fetch(`${preview.url}/api/register`, { method: "POST", body: "{}" })).status).toBe(404);
  writeFiles(workspace.root, { "data/inquiry.txt": "Private" });
  const response = await fetch(`${preview.url}/assets/engine/@fs${join(workspace.root, "data/inquiry.txt")}`);
  expect(response.status).toBe(403);
});

test("ends with the remedy when its port is taken or its content is missing", async () => {
  const { port } = new URL(preview.url);
  const { root } = workspaceWith(bakery());
  const taken = await labsite(["dev", "--port", port], { cwd: root });
  expect(taken).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Choose another port with --port"),
  });
  const missing = await labsite(["dev", "--content", "nowhere"], { cwd: root });
  expect(missing).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no content folder at nowhere"),
  });
});
