// What format version 2 left in a visitor's and in an editor's browser.
import { createHash } from "node:crypto";
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { labsite } from "../support/cli.ts";
import { contentIn, contentOnDisk, version2, withOverrides } from "../support/content.ts";
import { gitIn } from "../support/git.ts";
import { startEditor } from "../support/serve.ts";
import { editorOn } from "./support/editor-page.ts";
import { field, fillForm, storedInquiries, submit } from "./support/inquiry.ts";
import { expect, open, test } from "./support/test.ts";

const content = contentIn(join(version2, "content"));
const stored = (path: string) => JSON.parse(readFileSync(join(version2, path), "utf8"));

test("a visitor keeps their list, their half-written inquiry and a dismissed notice", async ({
  page,
  ownSite,
}) => {
  const site = await ownSite({ content, env: { BUILD_DATE: "2027-01-15" } });
  await page.clock.setFixedTime("2027-01-15T12:00:00Z");
  await open(page, `${site.url}/home`);
  await expect(page.getByText("Samples are taken")).toBeVisible();
  await page.evaluate((areas) => {
    for (const [area, values] of Object.entries(areas)) Object.assign(window[area], values);
  }, stored("browser/visitor.json"));

  await open(page, `${site.url}/contact`);
  await expect(page.getByText("Closed for stocktaking.")).toBeVisible();
  await expect(page.getByText("Samples are taken")).toBeHidden();
  await expect(field(page, "Samples: Nitrate in water")).toHaveValue("3");
  await fillForm(page, { Company: "A", Address: "B", Email: "c@example.com", "Phone number": "4" });
  await submit(page);
  await expect(page.locator(".outcome")).toContainText("Thank you");
  const [{ name, text }] = await storedInquiries(site.data);
  expect(name).toBe("Zoé Martin");
  expect(text).toContain("Description: Half a\nthought");
  expect(text).toContain("- Nitrate in water – Samples: 3 – Rs 1,250\n- Lead in water\n");
});

test("the editor shows and saves unsent work: edits, a new page, an upload and a deletion", async ({
  page,
}) => {
  const { root, content: folder, remove } = contentOnDisk(content);
  const git = gitIn(root);
  git("init", "--initial-branch", "main");
  git("add", ".");
  git("commit", "-m", "Release");
  const server = await startEditor({ cwd: root });
  try {
    const unsent = stored("browser/editor.json");
    // Each key starts with a digest of the content folder's path, which differs from run to run.
    const folderKey = createHash("sha256").update(realpathSync.native(folder)).digest("hex").slice(0, 12);
    await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto(`${server.url}/blank`);
    await page.evaluate(
      async ({ database, version, store, entries, prefix }) => {
        const opening = indexedDB.open(database, version);
        opening.onupgradeneeded = () => {
          const table = opening.result.createObjectStore(store);
          for (const [key, file] of entries) {
            const [was, now] = [file.was, file.now].map(
              (bytes) => bytes && Uint8Array.from(atob(bytes.base64), (byte) => byte.charCodeAt(0)),
            );
            table.put({ ...file, was, now }, key.replace(/^.*/, prefix));
          }
        };
        await new Promise((resolve) => (opening.onsuccess = resolve));
        opening.result.close();
      },
      { ...unsent, prefix: folderKey },
    );

    const editor = editorOn(page);
    await page.goto(`${server.url}/edit`);
    await editor.ready();
    await editor.open("Pages", "Water");
    await expect(editor.frame.getByText("What is dissolved in it, to 0.05 mg/l.")).toBeVisible();
    await editor.open("Pages", "Pools");
    await expect(editor.frame.getByText("Bring a sample.")).toBeVisible();
    await editor.open("Pages");
    await expect(editor.panel).not.toContainText("Soil");
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.locator(".status")).toHaveText("Saved 6 files.");

    const changes = unsent.entries.map(([, { path, now }]) => [
      path,
      now ? Buffer.from(now.base64, "base64") : null,
    ]);
    expect(contentIn(folder)).toEqual(withOverrides(content, Object.fromEntries(changes)));
    const { stdout } = await labsite(["changes", "--format", "json"], { cwd: root });
    expect(JSON.parse(stdout)).toMatchObject(stored("output/changes.json"));
  } finally {
    await page.close();
    await server.stop().then(remove);
  }
});
