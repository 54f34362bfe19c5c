// What the first release stored and printed must open and mean the same in every later one. It may be added to.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { JSDOM } from "jsdom";
import { beforeAll, describe, expect, test } from "vitest";
import { customer, eventually, mailServer, manifest, newFolders, serve } from "./server/fixture.ts";
import { filesIn, frozenBuild, type Output, workspaceWith } from "./support/build.ts";
import { labsite } from "./support/cli.ts";
import { frozenContent, frozenText, pageWith, version1 } from "./support/content.ts";
import { gitIn } from "./support/git.ts";

const stored = (path: string) => readFileSync(join(version1, path), "utf8");
const printed = (name: string) => JSON.parse(stored(`output/${name}.json`));
const changed = (path: string, from: string, to: string) => ({ [path]: frozenText(path).replace(from, to) });

async function jsonOf(cwd: string, ...args: string[]) {
  return JSON.parse((await labsite([...args, "--format", "json"], { cwd })).stdout);
}

test("the frozen files are as they were released", () => {
  const digest = createHash("sha256");
  for (const [path, bytes] of filesIn(version1)) digest.update(path).update(bytes);
  expect(digest.digest("hex")).toBe("46a0557e4f61a11357349f147d56899a9cb0f5a82207e3a0f8154ae986cbcc94");
});

describe("its content", () => {
  let output: Output;
  beforeAll(async () => {
    output = await frozenBuild();
  });

  test.each(Object.entries(printed("pages")))("keeps every word, anchor and link of %s", (route, before) => {
    const page = JSDOM.fragment(output.text(`${route}.html`));
    const main = page.querySelector("main");
    const links = [...main.querySelectorAll("[href]")].map((link) => link.getAttribute("href").split("?")[0]);
    expect(page.querySelector("title").textContent).toBe(before.title);
    // The catalogue also lists the tests inside tabs and the kits, so it counts more.
    const texts = before.texts.map((text) =>
      text.replace("Showing 22 of 22 tests", "Showing 43 of 43 tests"),
    );
    expect(texts.filter((text) => !main.textContent.includes(text))).toEqual([]);
    expect(before.anchors.filter((id) => !page.getElementById(id))).toEqual([]);
    expect(before.links.filter((link) => !links.includes(link))).toEqual([]);
  });

  test("gives the same labsite.json", () => {
    // The policy holds the hashes of the engine's own script and styles.
    const read = (json: string) => JSON.parse(json.replace(/'sha256-[^']+'/g, "hash"));
    const [now, before] = [read(output.text("/labsite.json")), read(stored("labsite.json"))];
    expect(now).toMatchObject(before);
  });
});

describe("its JSON output is still that of", () => {
  test("check", async () => {
    const { root } = workspaceWith(
      frozenContent({
        ...changed("pages/paternity.json", '"title":', '"titel":'),
        ...changed("pages/home.json", '"/quality-system"', '"/quality-sistem"'),
        ...changed("news.json", '"items": [', '"items": [ // Newest first'),
      }),
    );
    expect(await jsonOf(root, "check")).toMatchObject(printed("check"));
  });

  test("check --release", async () => {
    const { problems } = await jsonOf(workspaceWith(frozenContent()).root, "check", "--release");
    const before = printed("check-release").problems.map((problem) => expect.objectContaining(problem));
    expect(problems).toEqual(expect.arrayContaining(before));
  });

  test("changes", async () => {
    const { root, content } = workspaceWith(frozenContent());
    const git = gitIn(root);
    git("init", "--initial-branch", "main");
    git("add", ".");
    git("commit", "-m", "Release");
    const edits = {
      ...changed("constants.json", "2 working days", "3 working days"),
      ...changed("labels.json", "Back to top", "Up again"),
      ...changed("redirects.json", "[]", '[{ "from": "/old", "to": "/home" }]'),
      "pages/new.json": JSON.stringify(pageWith([{ type: "text", markdown: "Words." }])),
    };
    for (const [path, text] of Object.entries(edits)) writeFileSync(join(content, path), text);
    expect(await jsonOf(root, "changes")).toMatchObject(printed("changes"));
  });
});

describe("its stored inquiries", () => {
  function folders() {
    // A rebuild keeps the site's settings, and brings this release's wording.
    const made = newFolders({ ...JSON.parse(stored("labsite.json")), inquiry: manifest.inquiry });
    cpSync(join(version1, "inquiries"), join(made.data, "inquiries"), { recursive: true });
    return made;
  }

  test("are listed as before, as JSON and as CSV", async () => {
    const { root } = folders();
    expect(await jsonOf(root, "inquiries")).toMatchObject(printed("inquiries"));
    const { stdout } = await labsite(["inquiries", "--format", "csv"], { cwd: root });
    // A later release may add columns at the end of each row.
    const rows = stored("output/inquiries.csv").replace("\ufeff", "").trimEnd().split("\r\n");
    // A line that starts with a hyphen has since been given an apostrophe, which keeps it text.
    expect(rows.filter((row) => !stdout.includes(row.replaceAll("\n-", "\n'-")))).toEqual([]);
  });

  test("are mailed by a server that also takes new ones", async () => {
    const smtp = await mailServer();
    const server = await serve({ ...folders(), env: { SMTP_URL: smtp.url } });
    const [waiting] = await smtp.received(1);
    expect(waiting.parsed.text.trim()).toBe(printed("inquiries")[1].text);
    expect(waiting.parsed.replyTo.text).toBe("jane@example.com");

    expect((await server.postForm({ ...customer, page: "/contact" })).status).toBe(303);
    const [, fresh] = await smtp.received(2);
    expect([fresh.to, fresh.parsed.replyTo.text]).toEqual([waiting.to, customer.email]);
    await eventually(() => expect(server.files("delivered")).toHaveLength(3));
  });
});
