import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { blobId } from "../../src/core/read/blob-id.ts";
import { filesIn, workspaceWith } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import { contentIn, version2, writeFiles } from "../support/content.ts";
import { labsiteBin, startEditor, withFaultyDisk } from "../support/serve.ts";

const files = contentIn(join(version2, "content"));

/** Renames a page, which deletes one file, adds one and changes two. */
async function saveRename(root: string, faults: Record<string, string>) {
  const editor = await startEditor({ cwd: root, env: withFaultyDisk(faults) });
  onTestFinished(async () => void (await editor.kill()));
  const renamed = (path: string) => files[path].toString().replace("/water", "/taps");
  const changes = Object.entries({
    "text/welcome.md": renamed("text/welcome.md"),
    "pages/water.json": undefined,
    "navigation.json": renamed("navigation.json"),
    "pages/taps.json": files["pages/water.json"],
  }).map(async ([path, data]) => ({
    path,
    was: files[path] && (await blobId(files[path])),
    data: data && Buffer.from(data).toString("base64"),
  }));
  const body = JSON.stringify(await Promise.all(changes));
  const answer = await fetch(`${editor.url}/api/content`, {
    method: "POST",
    headers: { Origin: editor.url },
    body,
  }).then(
    (response) => response.text(),
    () => "no answer",
  );
  await editor.kill();
  return answer;
}

test.each(["navigation.json", "pages/taps.json"])("a save that fails at %s changes nothing", async (path) => {
  const { root, content } = workspaceWith(files);
  const before = filesIn(content);
  const answer = await saveRename(root, { FAIL_RENAME_TO: path });
  expect(filesIn(content)).toEqual(before);
  expect(answer).toBe(`Nothing was changed, since ${path} cannot be written: the disk is read-only.`);
});

test("a save that is killed halfway is taken back by the next command, which spares a later edit", async () => {
  const { root, content } = workspaceWith(files);
  const before = filesIn(content);
  expect(await saveRename(root, { KILL_AT_RENAME_TO: "pages/taps.json" })).toBe("no answer");
  expect(existsSync(join(content, "pages/water.json"))).toBe(false);
  writeFileSync(join(content, "text/welcome.md"), "Written by hand.");
  expect((await labsite(["check"], { cwd: root })).status).toBe(0);
  expect(filesIn(content)).toEqual(before.set("/text/welcome.md", Buffer.from("Written by hand.")));
});

test("a journal that names a file outside the content does nothing to it", async () => {
  const { root, content } = workspaceWith(files);
  writeFiles(join(content, ".labsite-saving-x"), {
    "plan.json": JSON.stringify([{ path: "../outside.txt", hash: "" }]),
    "0.before": "Words.",
  });
  expect((await labsite(["check"], { cwd: root })).status).toBe(0);
  expect(existsSync(join(root, "outside.txt"))).toBe(false);
});

test("an import that runs out of room in its second file changes nothing", () => {
  const { root, content } = workspaceWith(files);
  const before = filesIn(content);
  const translated = readFileSync(join(version2, "output/fr.po"), "utf8")
    .replace('call me"\nmsgstr ""', 'call me"\nmsgstr "Appelez-moi"')
    .replace('"Nitrate"\nmsgstr ""', `"Nitrate"\nmsgstr "${"long ".repeat(9000)}"`);
  writeFileSync(join(root, "fr.po"), translated);
  // A limit on file size stops a write as a full disk does, and needs no privileges.
  const command = [process.execPath, labsiteBin, "translations", "--import", "fr.po"];
  const run = () =>
    execFileSync("sh", ["-c", 'ulimit -f 16 && exec "$@"', "sh", ...command], { cwd: root, stdio: "pipe" });
  expect(run).toThrow("Nothing was changed, since translations/fr/pages/water.json cannot be written");
  expect(filesIn(content)).toEqual(before);
});
