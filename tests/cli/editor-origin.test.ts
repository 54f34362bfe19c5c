import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { setupFor } from "../../src/cli/site-setup.ts";
import { checklist } from "../../src/core/check/release.ts";
import { smallSite, smallText } from "../core/small-site.ts";
import { buildIn, filesIn, workspaceWith } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import { load, writeFiles } from "../support/content.ts";
import { addOwnBlock } from "../support/own-block.ts";

const repository = "our-firm/website";
const url = "https://edit.lab.example";
const ga4 = { analytics: { service: "ga4", id: "G-TEST" } };
const site = (fields = {}, files = {}) =>
  smallSite({
    "site.json": { ...JSON.parse(smallText("site.json")), editor: { repository }, ...fields },
    ...files,
  });
const rootFile = (name: string, text: string | Buffer) => site({}, { [`root/${name}`]: text });
const aboutEditor = (problems) => problems.filter(({ message }) => message.includes("editor"));

test.each([
  ["Google's script", site(ga4), {}, "Google's analytics script"],
  ["a sub-path", site(), { BASE_PATH: "/lab" }, 'beside "/lab"'],
  ["an owner's pages", site(), { SITE_URL: "https://our-firm.github.io" }, "other projects"],
  ["those under a custom domain", site({ editor: { repository: "a/a.github.io" } }), {}, "other projects"],
  ["another program at a path", site(), { API_BASE: "/backend" }, "other program"],
  [
    "another program at its host",
    site({ url: "https://a.example" }),
    { API_BASE: "https://a.example/b" },
    "other program",
  ],
  ["a page at the root", rootFile("a.html", "<img src=x onerror=run()>"), {}, '"root/a.html"'],
  ["one in UTF-16", rootFile("a.HTM", Buffer.from("\ufeff<script>", "utf16le")), {}, '"root/a.HTM"'],
  ["one with no ending", rootFile(".well-known/a", "<script>"), {}, '"root/.well-known/a"'],
  [
    "one inside XML",
    rootFile("a.xml", '<a><h:img xmlns:h="http://www.w3.org/1999/xhtml"/></a>'),
    {},
    "a.xml",
  ],
  ["XML with a style sheet", rootFile("a.xml", '<?xml-stylesheet href="b.xml"?><a/>'), {}, "a.xml"],
])(
  "with %s nobody signs in at the site, and the launch checklist says why",
  async (_, files, settings, why) => {
    const { maySignIn, problems } = await load(files, { settings, release: true });
    expect(maySignIn).toBe(false);
    expect(aboutEditor(problems)).toMatchObject([
      { severity: "warning", group: checklist.address, message: expect.stringContaining(why) },
    ]);
  },
);

test("proofs of ownership, analytics with no script and an API elsewhere leave the sign-in", async () => {
  const files = site(
    { analytics: { service: "plausible", id: "lab.example" } },
    {
      "root/google1.html": "google-site-verification: google1.html",
      "root/BingSiteAuth.xml": '<?xml version="1.0"?><users><user>A1</user></users>',
      "root/.well-known/security.txt": "Contact: <a@lab.example>",
    },
  );
  const { maySignIn, problems } = await load(files, { settings: { API_BASE: "https://api.example" } });
  expect([maySignIn, aboutEditor(problems)]).toEqual([true, []]);
});

test("a site's own block could load any script", async () => {
  const { root, content } = workspaceWith(site());
  addOwnBlock(root);
  const { maySignIn, problems } = await load(site(), await setupFor(content));
  expect([maySignIn, aboutEditor(problems)[0].message]).toEqual([
    false,
    expect.stringContaining('"spoiler"'),
  ]);
});

test.each([
  "https://www.lab.example/",
  "https://our-firm.github.io",
  "https://a.example/edit",
  "http://a.example",
])("%s is no address of the editor's own", async (address) => {
  const files = site({ url: "https://www.lab.example", editor: { repository, url: address } });
  expect((await load(files)).problems).toMatchObject([{ severity: "error" }]);
});

test("the Pages of an organisation that is made for the editor are an address of its own", async () => {
  const { maySignIn, problems } = await load(
    site({ editor: { repository, url: "https://our-editor.github.io" } }),
  );
  expect([maySignIn, problems]).toEqual([false, []]);
});

test("a page that no build wrote takes the sign-in away, and both the owner and staff are told", async () => {
  const { root } = workspaceWith(site());
  await buildIn(root);
  writeFiles(root, { "dist/.htaccess": "<IfModule a>", "dist/old/a.pdf": "<<" });
  expect((await buildIn(root)).text("/edit.html")).toContain("/assets/editor/");
  writeFiles(root, { "dist/old/chat.html": "<script></script>" });
  const output = await buildIn(root);
  expect(output.warnings).toMatch(/Staff cannot sign in.*chat\.html/);
  expect(output.text("/edit.html")).toContain("You cannot sign in here");
  expect(output.text("/edit.html")).not.toContain("/assets/editor/");
});

test("the editor's own folder holds the editor alone, and is refused where it would not", async () => {
  const { root } = workspaceWith(site({ ...ga4, editor: { repository, url } }));
  const run = (...args: string[]) => labsite(["build", ...args], { cwd: root, env: { BASE_PATH: "/lab" } });
  expect(await run("--editor-out", "dist/editor")).toMatchObject({ status: 2 });
  expect(await run("--editor-out", "editor")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`at ${url}`),
    stderr: "",
  });
  const outsideAssets = [...filesIn(join(root, "editor")).keys()].filter(
    (at) => !at.startsWith("/assets/editor/"),
  );
  expect(outsideAssets).toEqual([
    "/.labsite-files.json",
    "/edit.html",
    "/edit/index.html",
    "/index.html",
    "/labsite.json",
  ]);
  expect(existsSync(join(root, "dist/assets/editor"))).toBe(false);

  writeFiles(root, { "editor/chat.html": "<script></script>" });
  expect(await run("--editor-out", "editor")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("chat.html"),
  });
  writeFiles(join(root, "content"), site());
  expect(await run("--editor-out", "other")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('needs "url"'),
  });
});
