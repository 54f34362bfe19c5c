// What a page that is still open needs stays for a week after the site has stopped using it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bakery } from "../support/bakery.ts";
import { build, buildIn, differences, workspaceWith } from "../support/build.ts";
import { pageWith, writeFiles } from "../support/content.ts";
import { startServer } from "../support/serve.ts";

const inDays = (days: number) => ({
  NODE_OPTIONS: `--import=data:text/javascript,{const{now}=Date;Date.now=()=>now()+${days * 86_400_000}}`,
});

const drawing = (size: number) => `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="9"/>`;
const before = bakery({ "media/loaf.svg": drawing(10) });
const after = bakery({ "media/loaf.svg": drawing(20), "labels.json": { footer: { backToTop: "Up again" } } });

async function rebuilt() {
  const { root, content } = workspaceWith(before);
  const first = await buildIn(root);
  writeFiles(content, after);
  const [second, fresh] = [await buildIn(root), await build(after)];
  const replaced = [...first.files.keys()].filter((address) => !fresh.files.has(address));
  return { root, content, first, second, fresh, replaced };
}

test("replaced labels and pictures stay for a week, however many builds there are, and then go", async () => {
  const { root, first, second, fresh, replaced } = await rebuilt();
  expect(replaced.join()).toMatch(/engine\/interface-\w+\.json\.br.*media\/loaf-\w+\.svg/);
  for (const output of [second, await buildIn(root, inDays(6))])
    expect(replaced.map(output.bytes)).toEqual(replaced.map(first.bytes));
  expect(differences(await buildIn(root, inDays(8)), fresh)).toEqual([]);
});

test("the server gives them out for that week, and no longer even if no build follows", async () => {
  const { root, replaced } = await rebuilt();
  const picture = replaced.find((address) => address.endsWith(".svg"));
  const statuses = [];
  for (const env of [inDays(6), inDays(8)]) {
    const server = await startServer({ site: join(root, "dist"), data: join(root, "data"), env });
    onTestFinished(server.kill);
    for (const address of [picture, `${picture}.gz`, picture.replace("/media", "//media")])
      statuses.push((await fetch(server.url + address)).status);
  }
  expect(statuses).toEqual([200, 200, 200, 404, 404, 404]);
});

test("a picture that comes back is the site's again, and outlasts the week", async () => {
  const { root, content, first } = await rebuilt();
  writeFiles(content, before);
  await buildIn(root, inDays(1));
  expect(differences(await buildIn(root, inDays(9)), first)).toEqual([]);
});

test("an earlier engine's scripts stay, but no withdrawn document and no drawing with a script", async () => {
  const page = pageWith([{ type: "downloads", files: [{ label: "Prices", file: "media/prices.pdf" }] }]);
  const { root, content } = workspaceWith(
    bakery({ "media/prices.pdf": "%PDF-1.4\n%%EOF", "pages/welcome.json": page }),
  );
  await buildIn(root);
  const earlier = {
    "/assets/engine/search-12345678.js": "export {};",
    "/assets/media/odd-0123456789ab.svg": drawing(10).replace("/>", "><script>alert(1)</script></svg>"),
  };
  const record = JSON.parse(readFileSync(join(root, "dist/.labsite-files.json"), "utf8"));
  writeFiles(join(root, "dist"), {
    ...earlier,
    ".labsite-files.json": JSON.stringify([...record, ...Object.keys(earlier)]),
  });
  writeFiles(content, bakery());
  const { files } = await buildIn(root);
  expect([...files.keys()].filter((address) => /prices|odd-|search-12345678/.test(address))).toEqual([
    "/assets/engine/search-12345678.js",
  ]);
});
