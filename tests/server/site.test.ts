import { randomBytes } from "node:crypto";
import { renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { manifest, news, pageOf, payload, serve, writeFiles, writeSite } from "./fixture.ts";

test("a page has four spellings, and carries the build's policy and the security headers", async () => {
  const server = await serve();
  for (const route of ["/services", "/services/qualité"]) {
    for (const ending of ["", "/", ".html", "/index.html"]) {
      const { status, text, headers } = await server.get(encodeURI(route.normalize("NFD") + ending));
      expect([status, text]).toEqual([200, pageOf(route)]);
      expect(headers).toMatchObject({
        "content-type": "text/html; charset=utf-8",
        "content-security-policy": manifest.contentSecurityPolicy,
        "cache-control": "no-cache",
        "x-content-type-options": "nosniff",
        "x-frame-options": "SAMEORIGIN",
        "referrer-policy": "strict-origin-when-cross-origin",
      });
    }
  }
});

test("the best accepted compression is sent, each under its own ETag", async () => {
  const server = await serve();
  const brotli = await server.get("/home", { "Accept-Encoding": "gzip, br" });
  const gzip = await server.get("/home", { "Accept-Encoding": "br;q=0, gzip;q=0.5" });
  const plain = await server.get("/home");
  expect(brotli.headers).toMatchObject({ "content-encoding": "br", vary: "Accept-Encoding" });
  expect(brotliDecompressSync(brotli.bytes).toString()).toBe(plain.text);
  expect(gunzipSync(gzip.bytes).toString()).toBe(plain.text);
  expect(new Set([brotli, gzip, plain].map(({ headers }) => headers.etag)).size).toBe(3);

  const again = await server.get("/home", { "If-None-Match": `"other", W/${plain.headers.etag}` });
  expect([again.status, again.text]).toEqual([304, ""]);
  expect(again.headers["content-security-policy"]).toBe(manifest.contentSecurityPolicy);
  expect((await server.get("/contact", { "If-None-Match": `${plain.headers.etag}` })).status).toBe(200);
});

test("Accept-Encoding is read in any case, with weights and a wildcard", async () => {
  const server = await serve();
  for (const [header, encoding] of [
    ["GZIP", "gzip"],
    ["*", "br"],
    ["br ; q=0.000, *", "gzip"],
    ["*;q=0, identity", undefined],
    ["deflate, brotli", undefined],
    [";;,=", undefined],
  ]) {
    const { status, headers } = await server.get("/home", { "Accept-Encoding": header });
    expect([header, status, headers["content-encoding"]]).toEqual([header, 200, encoding]);
  }
});

test("a range is cut to the file's end, and one that is not a single byte range gets the whole file", async () => {
  const server = await serve();
  for (const [Range, status, text] of [
    ["bytes=5-99", 206, "1.4"],
    ["bytes=-99", 200, "%PDF-1.4"],
    ["bytes=0-1,4-5", 200, "%PDF-1.4"],
    ["bytes=a-b", 200, "%PDF-1.4"],
    ["pages=0-1", 200, "%PDF-1.4"],
    ["bytes=-0", 416, ""],
    ["bytes=5-2", 416, ""],
  ]) {
    expect({ Range, ...(await server.get("/assets/media/guide-5e6f.pdf", { Range })) }).toMatchObject({
      Range,
      status,
      text,
    });
  }
});

test("only hashed assets are immutable, and no drawing or PDF may run a script", async () => {
  const server = await serve();
  expect((await server.get("/assets/engine/site-1a2b.js")).headers["cache-control"]).toContain("immutable");
  expect((await server.get("/assets/data/blogs.json")).headers["cache-control"]).toBe("no-cache");
  expect((await server.get("/assets/engine/gone.js")).headers["cache-control"]).toBe("no-cache");
  for (const file of ["flask-3c4d.svg", "guide-5e6f.pdf"]) {
    const policy = (await server.get(`/assets/media/${file}`)).headers["content-security-policy"];
    expect(policy).toMatch(/^default-src 'none'; style-src 'unsafe-inline'/);
    expect(policy).not.toContain("script-src");
  }
});

test("a large file is sent whole, in ranges, or as headers alone", async () => {
  const server = await serve();
  const [path, video] = ["/assets/media/tour-1.mp4", randomBytes(1_000_000)];
  writeFiles(server.site, { [path]: video });
  expect((await server.get(path)).bytes.equals(video)).toBe(true);
  const part = await server.get(path, { Range: "bytes=10-19" });
  expect([part.status, part.headers["content-range"]]).toEqual([206, "bytes 10-19/1000000"]);
  expect(part.bytes).toEqual(video.subarray(10, 20));
  expect((await server.get(path, { Range: "bytes=-5" })).bytes).toEqual(video.subarray(-5));
  expect((await server.get(path, { Range: "bytes=1000000-" })).status).toBe(416);
  expect((await server.get(path, { Range: "bytes=0-1", "If-Range": '"old"' })).status).toBe(200);
  const head = await server.send(path, { method: "HEAD" });
  expect([head.headers["content-length"], head.headers["content-type"]]).toEqual(["1000000", "video/mp4"]);
});

test("what is not there is a real 404, and pages take no posts", async () => {
  const server = await serve();
  for (const path of [
    "/nothing",
    "/404",
    "/404.html",
    "/assets/",
    "/%E0%A4%A",
    "/constructor",
    "/home.html/x",
  ]) {
    expect({ path, ...(await server.get(path)) }).toMatchObject({ path, status: 404, text: pageOf("/404") });
  }
  expect((await server.post({}, {}, "/home")).status).toBe(405);
});

test("nothing outside the site is reachable, nor its manifest or dot files", async () => {
  const server = await serve();
  await server.post(payload());
  const inquiry = `${server.files()[0]}`.slice(server.root.length);
  writeFiles(server.site, { ".env": "secret", ".well-known/security.txt": "public" });
  symlinkSync(server.data, join(server.site, "data"));
  const escaped = encodeURIComponent(inquiry);
  for (const path of [
    inquiry,
    `/..${inquiry}`,
    `/%2e%2e${inquiry}`,
    `/..${escaped}`,
    `/..${escaped.replaceAll("%2F", "%5C")}`,
    `/api/blog/image/..%2F..%2F..${escaped}`,
    "/api/blog/image/..%2F..%2Fhome.html",
    "/labsite.json",
    "//labsite.json",
    "/%6Cabsite.json",
    "/labsite.json%00.html",
    "/.env",
    `/${"a".repeat(500)}`,
    `/${"a".repeat(5000)}`,
  ]) {
    expect(`${(await server.get(path)).status} ${path}`).toMatch(/^(400|404|414) /);
  }
  expect((await server.get("/.well-known/security.txt")).text).toBe("public");
});

test.each(["", "/lab"])("under the base path '%s', redirects keep the query", async (basePath) => {
  const server = await serve({ manifest: { basePath } });
  for (const [from, status, location] of [
    ["/?a=1", 302, `${basePath}/home?a=1`],
    [`${basePath}/index.html`, 302, `${basePath}/home`],
    [`${basePath}/old/?a=%C3%A9`, 301, `${basePath}/services?a=%C3%A9`],
    [`${basePath}/old-tab?a=1`, 301, `${basePath}/services/qualit%C3%A9?a=1#eau`],
  ] satisfies [string, number, string][]) {
    expect(await server.get(from)).toMatchObject({ status, headers: { location } });
  }
  expect((await server.get(`${basePath}/home`)).status).toBe(200);
  expect((await server.get(basePath ? "/home" : "/lab/home")).status).toBe(404);
  expect((await server.get("/api/blog/retrievePublicBlogs")).json()).toEqual(news);
});

test("other hosts and plain http go to the official address, with no loop behind a proxy", async () => {
  const server = await serve({
    manifest: { url: "https://old.example" },
    env: { SITE_URL: "https://www.lab.example" },
  });
  const moved = { status: 301, headers: { location: "https://www.lab.example/home?a=1" } };
  const Host = "www.lab.example";
  expect(await server.get("/home?a=1", { Host: "lab.example" })).toMatchObject(moved);
  expect(await server.get("/home?a=1", { Host, "X-Forwarded-Proto": "http" })).toMatchObject(moved);

  const served = { status: 200, headers: { "strict-transport-security": "max-age=31536000" } };
  expect(await server.get("/home", { Host, "X-Forwarded-Proto": "https" })).toMatchObject(served);
  expect(await server.get("/home", { Host })).toMatchObject(served);
  expect(await server.get("/home", { Host: "app:8055", "X-Forwarded-Host": Host })).toMatchObject(served);

  const local = await server.get("/home");
  expect([local.status, local.headers["strict-transport-security"]]).toEqual([200, undefined]);
  expect((await server.get("/health", { Host: "10.0.0.7" })).status).toBe(200);
  expect((await server.post(payload(), { Host: "lab.example" })).status).toBe(200);
});

test("through rebuilds, every page comes with its own build's policy", async () => {
  const server = await serve();
  function rebuild(build: string) {
    const next = join(server.root, "next");
    writeSite(next, { contentSecurityPolicy: build });
    writeFiles(next, { "home.html": build });
    renameSync(server.site, join(server.root, `before-${build}`));
    renameSync(next, server.site);
  }
  rebuild("first");
  for (let build = 0; build < 20; build++) {
    const visits = Array.from({ length: 20 }, () => server.get("/home"));
    await visits[0];
    rebuild(String(build));
    for (const { text, headers } of await Promise.all(visits))
      expect(headers["content-security-policy"]).toBe(text);
    expect((await server.get("/home")).text).toBe(String(build));
  }
});

test("while the site's folder is away, health says so and inquiries are still taken", async () => {
  const server = await serve();
  renameSync(server.site, join(server.root, "away"));
  expect((await server.get("/health")).json()).toMatchObject({ responseCode: 503, site: "missing" });
  expect((await server.get("/home")).status).toBe(503);
  expect((await server.post(payload())).status).toBe(200);
  writeSite(server.site);
  expect((await server.get("/health")).json()).toEqual({
    responseCode: 200,
    site: "ok",
    storage: "ok",
    mail: "off",
  });
});

test("the news answers a post with the company's code, and serves its pictures", async () => {
  const server = await serve();
  const ask = async (body: unknown) => (await server.post(body, {}, "/api/blog/retrievePublicBlogs")).json();
  expect(await ask({ companyCode: "LAB" })).toEqual(news);
  expect(await ask({ companyCode: "XYZ" })).toEqual({
    responseCode: 404,
    message: "No company has this code.",
  });
  expect(await ask({ companyCode: 1 })).toMatchObject({ responseCode: 400 });
  expect((await server.get("/api/blog/image/flask-3c4d.svg")).text).toBe("<svg/>");
  expect((await server.get("/api/blog/image/none.svg")).json()).toMatchObject({ responseCode: 404 });
});
