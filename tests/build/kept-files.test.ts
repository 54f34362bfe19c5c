// What a page that is still open needs stays for a week after the site has stopped using it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bakery } from "../support/bakery.ts";
import { buildOver, differences, workspaceWith } from "../support/build.ts";
import { type Files, pageWith, writeFiles } from "../support/content.ts";
import { startServer } from "../support/serve.ts";

const dayMs = 86_400_000;

const inDays = (days: number) => ({
  NODE_OPTIONS: `--import=data:text/javascript,{const{now}=Date;Date.now=()=>now()+${days * dayMs}}`,
});

const drawing = (size: number) => `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="9"/>`;
const before = bakery({ "media/loaf.svg": drawing(10) });
const after = bakery({ "media/loaf.svg": drawing(20), "labels.json": { footer: { backToTop: "Up again" } } });

function newSite() {
  const { root } = workspaceWith({});
  const dist = join(root, "dist");
  async function buildInDays(days: number, files: Files) {
    vi.setSystemTime(Date.now() + days * dayMs);
    // A page holds its build's day.
    return buildOver(dist, files, { BUILD_DATE: "2027-01-01" }).finally(vi.useRealTimers);
  }
  return { root, dist, buildInDays };
}

async function rebuilt() {
  const site = newSite();
  const [first, second] = [await site.buildInDays(0, before), await site.buildInDays(0, after)];
  const fresh = await newSite().buildInDays(0, after);
  const replaced = [...first.files.keys()].filter((address) => !fresh.files.has(address));
  return { ...site, first, second, fresh, replaced };
}

test("replaced labels and pictures stay for a week, however many builds there are, and then go", async () => {
  const { buildInDays, first, second, fresh, replaced } = await rebuilt();
  expect(replaced.join()).toMatch(/engine\/interface-\w+\.json\.br.*media\/loaf-\w+\.svg/);
  for (const output of [second, await buildInDays(6, after)])
    expect(replaced.map(output.bytes)).toEqual(replaced.map(first.bytes));
  expect(differences(await buildInDays(8, after), fresh)).toEqual([]);
});

test("the server gives them out for that week, and no longer even if no build follows", async () => {
  const { root, dist, replaced } = await rebuilt();
  const picture = replaced.find((address) => address.endsWith(".svg"));
  const statuses = [];
  for (const env of [inDays(6), inDays(8)]) {
    const server = await startServer({ site: dist, data: join(root, "data"), env });
    onTestFinished(server.kill);
    for (const address of [picture, `${picture}.gz`, picture.replace("/media", "//media")])
      statuses.push((await fetch(server.url + address)).status);
  }
  expect(statuses).toEqual([200, 200, 200, 404, 404, 404]);
});

test("a picture that comes back is the site's again, and outlasts the week", async () => {
  const { buildInDays } = newSite();
  const first = await buildInDays(0, before);
  await buildInDays(0, after);
  await buildInDays(1, before);
  expect(differences(await buildInDays(9, before), first)).toEqual([]);
});

test("an earlier engine's scripts stay, but no withdrawn document and no drawing with a script", async () => {
  const page = pageWith([{ type: "downloads", files: [{ label: "Prices", file: "media/prices.pdf" }] }]);
  const { dist } = newSite();
  await buildOver(dist, bakery({ "media/prices.pdf": "%PDF-1.4\n%%EOF", "pages/welcome.json": page }));
  const earlier = {
    "/assets/engine/search-12345678.js": "export {};",
    "/assets/media/odd-0123456789ab.svg": drawing(10).replace("/>", "><script>alert(1)</script></svg>"),
  };
  const record = JSON.parse(readFileSync(join(dist, ".labsite-files.json"), "utf8"));
  writeFiles(dist, {
    ...earlier,
    ".labsite-files.json": JSON.stringify([...record, ...Object.keys(earlier)]),
  });
  const { files } = await buildOver(dist, bakery());
  expect([...files.keys()].filter((address) => /prices|odd-|search-12345678/.test(address))).toEqual([
    "/assets/engine/search-12345678.js",
  ]);
});
