// What format version 2 stored and printed must open and mean the same in every later release. It may be added to.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { JSDOM } from "jsdom";
import { simpleParser } from "mailparser";
import { beforeAll, describe, expect, test } from "vitest";
import { eventually, mailServer, manifest, newFolders, serve } from "./server/fixture.ts";
import { build, filesIn, type Output, workspaceWith } from "./support/build.ts";
import { labsite } from "./support/cli.ts";
import { contentIn, version2 } from "./support/content.ts";

const content = contentIn(join(version2, "content"));
const stored = (path: string) => readFileSync(join(version2, path), "utf8");
const printed = (name: string) => JSON.parse(stored(`output/${name}.json`));
const env = { BUILD_DATE: "2027-01-15" };

async function jsonOf(cwd: string, ...args: string[]) {
  return JSON.parse((await labsite([...args, "--format", "json"], { cwd, env })).stdout);
}

test("the frozen files are as they were released", () => {
  const digest = createHash("sha256");
  for (const [path, bytes] of filesIn(version2)) digest.update(path).update(bytes);
  expect(digest.digest("hex")).toBe("b8cb7a6e18e810ab3f5fd692f3dc42c9026825273a4f1e8f50ddd7f1ecab0e88");
});

describe("its content", () => {
  let output: Output;
  beforeAll(async () => {
    output = await build(content, env);
  });

  test.each(Object.entries(printed("pages")))("keeps every word, anchor and link of %s", (route, before) => {
    const page = JSDOM.fragment(output.text(`${route}.html`));
    const shown = [...page.querySelectorAll(".notice, main")].map((part) => part.textContent).join();
    const links = [...page.querySelectorAll("main [href]")].map(
      (link) => link.getAttribute("href").split("?")[0],
    );
    expect(page.querySelector("title").textContent).toBe(before.title);
    expect(before.texts.filter((text) => !shown.includes(text))).toEqual([]);
    expect(before.anchors.filter((id) => !page.getElementById(id))).toEqual([]);
    expect(before.links.filter((link) => !links.includes(link))).toEqual([]);
  });

  test("gives each language its own download", () => {
    const download = (route: string) =>
      output.text(/href="([^"]+\.pdf)"/.exec(output.text(`${route}.html`))[1]);
    expect(download("/home")).toBe(stored("content/media/prices.pdf"));
    expect(download("/fr/home")).toBe(stored("content/media/fr/prices.pdf"));
  });

  test("publishes no draft, and nothing that is not due", () => {
    const hidden = /Soil tests|An unfinished paragraph|Unannounced news|An offer (that has ended|to come)/;
    expect([...output.files].filter(([, bytes]) => hidden.test(bytes.toString()))).toEqual([]);
  });

  test("gives the same labsite.json", () => {
    const { contentSecurityPolicy: _ofTheEngine, ...before } = JSON.parse(stored("labsite.json"));
    expect(JSON.parse(output.text("/labsite.json"))).toMatchObject(before);
  });

  test("has the same problems, and as much French", async () => {
    const { root } = workspaceWith(content);
    const { problems } = await jsonOf(root, "check", "--release");
    const before = printed("check-release").problems.map(({ severity, file, line, column }) =>
      expect.objectContaining({ severity, file, line, column }),
    );
    expect(problems).toEqual(expect.arrayContaining(before));
    expect(await jsonOf(root, "translations")).toMatchObject(printed("translations"));
  });

  test("takes back the PO file that it gave to a translator", async () => {
    const { root, content: folder } = workspaceWith(content);
    const translated = stored("output/fr.po").replace('"Nitrate"\nmsgstr ""', '"Nitrate"\nmsgstr "Nitrates"');
    writeFileSync(join(root, "fr.po"), translated);
    const { stdout } = await labsite(["translations", "--import", "fr.po"], { cwd: root });
    expect(stdout).toBe("Changed 1 translation in 1 file.\n");
    const { texts } = JSON.parse(readFileSync(join(folder, "translations/fr/pages/water.json"), "utf8"));
    expect(texts).toContainEqual(expect.objectContaining({ source: "Nitrate", translation: "Nitrates" }));
  });
});

describe("its stored inquiries", () => {
  function folders() {
    // A rebuild keeps the site's settings, and brings this release's wording.
    const made = newFolders({ ...JSON.parse(stored("labsite.json")), inquiry: manifest.inquiry });
    cpSync(join(version2, "inquiries"), join(made.data, "inquiries"), { recursive: true });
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

  test("are mailed with their files by a server that also takes new ones", async () => {
    const smtp = await mailServer();
    const server = await serve({ ...folders(), env: { SMTP_URL: smtp.url } });
    // The one that was set aside goes too, since this is another mail server.
    const [, ...waiting] = printed("inquiries");
    const mails = await smtp.received(2);
    expect(mails.map(({ to, parsed }) => [to, parsed.text.trim()])).toEqual(
      waiting.map(({ text }) => [["quality@example.com"], text]),
    );
    const filesOf = ({ attachments }) => attachments.map((file) => [file.filename, file.content]);
    const before = await simpleParser(stored(`inquiries/pending/${waiting[1].id}.eml`));
    expect(filesOf(mails[1].parsed)).toEqual(filesOf(before));
    expect(before.attachments).toHaveLength(2);

    const answers = { name: "Ann", email: "ann@example.com", about: "A report" };
    expect((await server.submit("complaint", answers)).status).toBe(200);
    await eventually(() => expect(server.files("delivered")).toHaveLength(4));
  });
});
