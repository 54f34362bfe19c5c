import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bakery } from "../support/bakery.ts";
import { buildOver, workspaceWith } from "../support/build.ts";
import { pageWith } from "../support/content.ts";
import { startServer } from "../support/serve.ts";

const pdf = (version: number) => `%PDF-1.${version}\n%%EOF`;

test("a replaced download is found at its old addresses, also the first release's hashed one", async () => {
  const name = "media/2024/Certificat d’été #1.pdf";
  const page = pageWith([
    { type: "downloads", files: [{ label: "Certificate", file: name }] },
    { type: "text", markdown: "[Rye](/bread/rye)" },
  ]);
  const { root } = workspaceWith({});
  const buildWith = (version: number) =>
    buildOver(join(root, "dist"), bakery({ [name]: pdf(version), "pages/welcome.json": page }));
  const before = await buildWith(4);
  const [, linked] = /href="([^"]+\.pdf)"/.exec(before.text("/welcome.html"));
  const hashed = [...before.files.keys()].find((address) =>
    /^\/assets\/media\/certificat-dete-1-\w{12}\.pdf$/.test(address),
  );
  expect(before.text(decodeURIComponent(linked))).toBe(pdf(4));

  await buildWith(7);
  const server = await startServer({ site: join(root, "dist"), data: join(root, "data") });
  onTestFinished(server.kill);
  for (const address of [linked, hashed]) {
    const response = await fetch(server.url + address);
    expect([await response.text(), response.headers.get("cache-control")]).toEqual([pdf(7), "no-cache"]);
  }
});
