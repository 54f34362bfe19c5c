import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { labSite } from "../support/catalogue.ts";
import { labsite } from "../support/cli.ts";
import { contentIn, contentOnDisk } from "../support/content.ts";

function workspace() {
  const { root, content, remove } = contentOnDisk(labSite());
  onTestFinished(remove);
  return { root, content, run: (...args: string[]) => labsite(["catalogue", ...args], { cwd: root }) };
}

test("an exported workbook is imported again, and no file changes", async () => {
  const { content, run } = workspace();
  const before = contentIn(content);
  expect(await run("--export", "tests.xlsx")).toMatchObject({
    status: 0,
    stdout: "Wrote 6 tests to tests.xlsx\n",
  });
  expect((await run("--import", "tests.xlsx")).stdout).toBe(
    "Imported: 0 added, 0 changed, 0 deleted, 6 unchanged.\n",
  );
  expect(contentIn(content)).toEqual(before);
  expect((await run("--export", "tests.pdf")).status).toBe(2);
});

test("an import lists what it does, and with one fault it does none of it", async () => {
  const { root, content, run } = workspace();
  const before = contentIn(content);
  writeFileSync(join(root, "own.csv"), "Code,Name,Sector,Price\nP-2,,,950\nS-1,Clay,Soil,10\n");
  expect(await run("--import", "own.csv")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /^Row 3, column C \(Sector\): .*\n.*--add-sectors\.\nNothing was imported\.\n$/,
    ),
  });
  const { stdout } = await run("--import", "own.csv", "--add-sectors", "--dry-run");
  expect(stdout).toContain("1 test to add\n  S-1 | Clay | Soil | 10\n");
  expect(stdout).toContain('1 test to change\n  P-2 Chlorine (Pool): Price "Rs 900" → 950\n');
  expect(contentIn(content)).toEqual(before);
  expect((await run("--import", "own.csv", "--add-sectors")).status).toBe(0);
  expect(readFileSync(join(content, "catalogue.json"), "utf8")).toContain('"Clay"');
});
