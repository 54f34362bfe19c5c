import { expect, test } from "vitest";
import { otherFilesNotice } from "../../src/core/changes/other-files.ts";

const added = (path: string) => ({ path, change: "added" as const });

test("a long list of files hides no workflow, and says how many it leaves out", () => {
  const padding = Array.from({ length: 400 }, (_, index) => added(`.a/${index}`));
  const { heading, lines } = otherFilesNotice([
    ...padding,
    added("package.json"),
    added(".github/workflows/z.yml"),
  ]);
  expect(heading).toBe("This changes 402 files outside the content");
  expect([lines[0], lines[1], lines.at(-1)]).toEqual([
    ".github/workflows/z.yml (added)",
    "package.json (added)",
    "and 352 more files",
  ]);
});

test("a file's name cannot pass for two lines, or read backwards", () => {
  expect(otherFilesNotice([added("a\nb\u202Edm.js")]).lines).toEqual(["a%0Ab%E2%80%AEdm.js (added)"]);
});
