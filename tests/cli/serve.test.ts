import { once } from "node:events";
import { existsSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "../../src/server/settings.ts";
import { eventually, labsite, manifest, newFolders, payload, serve, writeFiles } from "../server/fixture.ts";

const failure = (words: string, status = 1) => ({
  status,
  stdout: "",
  stderr: expect.stringContaining(words),
});

test.each([
  ["PORT", "80a"],
  ["PORT", "70000"],
  ["HOST", "http://localhost"],
  ["SITE_URL", "www.example.com"],
  ["SITE_URL", "https://www.example.com/lab"],
  ["TRUST_PROXY", "yes"],
  ["INQUIRY_RATE_LIMIT", "-1"],
  ["INQUIRY_TO", "desk@lab.example\r\nBcc: eve@example.com"],
  ["INQUIRY_FROM", "nobody"],
  ["SMTP_URL", "localhost:25"],
])("%s=%j is refused", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} takes`);
});

test("wrong settings stop start-up and are all named at once, and a password is never repeated", () => {
  const { status, stdout, stderr } = labsite(
    ["serve"],
    { SMTP_URL: "smtp://localhost:12/secret@localhost", PORT: "x" },
    newFolders().root,
  );
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^PORT takes .*\nSMTP_URL takes .*\n$/);
  expect(stderr).not.toContain("secret");
});

test("a missing or damaged site, and a data folder that cannot be, are explained", () => {
  const { root } = newFolders();
  const run = (...args: string[]) => labsite(["serve", "--port", "0", ...args], {}, root);
  writeFiles(root, {
    "damaged/labsite.json": "{",
    "older/labsite.json": JSON.stringify({ ...manifest, inquiry: { submit: "Submit" } }),
    file: "",
  });
  expect(run("--site", "nothing")).toMatchObject(failure("There is no built site in 'nothing'."));
  expect(run("--site", "damaged")).toMatchObject(failure("Run `labsite build` again."));
  expect(run("--site", "older")).toMatchObject(failure("Run `labsite build` again."));
  expect(run("--data", "file/data")).toMatchObject(failure("--data takes a folder"));
  expect(run("--port", "http")).toMatchObject(failure("--port takes a number", 2));
});

test("a data folder inside the site is refused, also through a link", () => {
  const { root, site } = newFolders();
  symlinkSync(site, join(root, "link"));
  for (const data of ["dist", "dist/private/data", "link/private"]) {
    expect(labsite(["serve", "--port", "0", "--data", data], {}, root)).toMatchObject(
      failure("--data must lie outside"),
    );
  }
  expect(existsSync(join(site, "private"))).toBe(false);
});

test("a busy port is explained", async () => {
  const PORT = new URL((await serve()).url).port;
  expect(labsite(["serve"], { PORT }, newFolders().root)).toMatchObject(failure(`Port ${PORT} is in use.`));
});

test("SIGTERM lets an inquiry that is under way finish", async () => {
  const server = await serve();
  const post = request(`${server.url}/api/register`, { method: "POST", headers: { Expect: "100-continue" } });
  await once(post, "continue");
  const stopped = server.stop();
  await eventually(() => expect(server.get("/health")).rejects.toThrow(/ECONN|hang up|^$/));
  const [response] = await once(post.end(JSON.stringify(payload())), "response");
  expect(response.resume().statusCode).toBe(200);
  expect(await stopped).toBe(0);
  expect(server.files()).toHaveLength(1);
});
