import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { githubReport } from "../../src/cli/github-report.ts";
import { edited, pool, problemsIn, smallSite, smallText, withBlock } from "../core/small-site.ts";
import { labsite } from "../support/cli.ts";
import { contentOnDisk, fixture, type Overrides, writeFiles } from "../support/content.ts";

function workspace(overrides: Overrides = {}) {
  const folders = contentOnDisk(smallSite(overrides));
  onTestFinished(folders.remove);
  const summary = join(folders.root, "summary.md");
  const run = (...args: string[]) =>
    labsite(args, { cwd: folders.root, env: { GITHUB_STEP_SUMMARY: summary } });
  return { ...folders, summary, run };
}

const brokenLink = edited(pool, "/waterchemistry", "/waterchemistri");
const trailingComma = edited(pool, 'hours." }', 'hours." },');

test("sound content passes", async () => {
  expect(await workspace().run("check")).toEqual({ status: 0, stdout: "No problems found.\n", stderr: "" });
});

test("an error fails, and is shown with its line, a marker and the fix", async () => {
  const { status, stdout } = await workspace(brokenLink).run("check");
  expect(status).toBe(1);
  expect(stdout).toBe(`content/pages/pool.json:14:41 error: There is no page at "/waterchemistri".
  14 |         { "label": "Chemistry", "page": "/waterchemistri" },
     |                                         ^
  Did you mean "/waterchemistry"?

1 error and 0 warnings.
`);
});

test("--format json prints the problems and nothing else, and a warning alone passes", async () => {
  const { status, stdout } = await workspace(trailingComma).run("check", "--format", "json");
  const problem = {
    severity: "warning",
    file: "content/pages/pool.json",
    line: 26,
    column: 99,
    message: "There is a comma after the last entry.",
    hint: "Delete it. The check's --fix option mends this.",
  };
  expect({ status, ...JSON.parse(stdout) }).toEqual({ status: 0, problems: [problem] });
});

test("--format github annotates the line and writes the summary", async () => {
  const { run, summary } = workspace({ ...brokenLink, "pages/50%, a.json": "{}" });
  const { status, stdout } = await run("check", "--format", "github");
  expect(status).toBe(1);
  expect(stdout).toContain('::error file=content/pages/50%25%2C a.json,line=1,col=1::"/50%25, a" cannot be');
  expect(stdout).toContain(
    '::error file=content/pages/pool.json,line=14,col=41::There is no page at "/waterchemistri".%0ADid you mean "/waterchemistry"?\n',
  );
  expect(readFileSync(summary, "utf8")).toMatch(
    /^## Content check\n\n2 errors[^]*```text\ncontent\/pages\/pool.json:14/,
  );
});

test("the summary lists the problems that GitHub leaves unmarked, as text", async () => {
  const links = Array.from({ length: 12 }, (_, index) => `[a](/gone${index})`).join(" ");
  const problems = await problemsIn(withBlock({ type: "text", markdown: `${links} ${"`".repeat(4)}` }));
  const { summary } = workspace();
  expect(githubReport(problems, summary)).toContain("::notice::Only the first problems are marked");
  const written = readFileSync(summary, "utf8");
  expect(written.match(/error: There is no page/g)).toHaveLength(12);
  expect(written).toContain("`````text\n");
});

test("--fix mends the file, keeps its owner and mode and then checks", async () => {
  const { run, content } = workspace(trailingComma);
  chmodSync(join(content, pool), 0o666);
  const { ino, uid } = statSync(join(content, pool));
  const { status, stdout, stderr } = await run("check", "--fix", "--format", "json");
  expect({ status, stderr, ...JSON.parse(stdout) }).toEqual({
    status: 0,
    stderr: `Mended content/${pool}\n`,
    problems: [],
  });
  expect(readFileSync(join(content, pool), "utf8")).toBe(smallText(pool));
  expect(statSync(join(content, pool))).toMatchObject({ ino, uid, mode: 0o100666 });
  expect(readdirSync(join(content, "pages"))).toHaveLength(4);
});

test.each([
  ["windows-1252.md", [], ["santé »", "QUALITÉ :"]],
  ["mac-roman.md", [], ["³"]],
  ["mac-roman.md", ["--from", "macintosh"], ["≥"]],
])("%s is one error, and --fix %j converts it and prints the lines", async (name, from, words) => {
  const { run, content } = workspace({ "text/welcome.md": fixture(`faults/${name}`) });
  expect((await run("check")).stdout).toMatch(/is not saved as UTF-8[^]*\n1 error and 0 warnings/);
  const { status, stderr } = await run("check", "--fix", ...from);
  const mended = readFileSync(join(content, "text/welcome.md"), "utf8");
  expect(status).toBe(0);
  for (const word of words) expect(mended.replaceAll("\u00a0", " ")).toContain(word);
  const changed = mended
    .split(/\r?\n/)
    .flatMap((line, at) => (/[^ -~]/.test(line) ? `  ${at + 1} | ${line}` : []));
  expect(stderr.trimEnd().split("\n").slice(2)).toEqual(changed);
});

test("--release fails on a placeholder", async () => {
  const { status, stdout } = await workspace().run("check", "--release");
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^content\/constants.json:4:\d+ error: Still a placeholder: Give the phone number./m,
  );
});

test("a link to a file elsewhere is refused, not followed", async () => {
  const { run, content, root } = workspace();
  writeFiles(root, { "private.txt": "secret" });
  symlinkSync(join(root, "private.txt"), join(content, "media/notes.txt"));
  expect((await run("check")).stdout).toContain(
    "content/media/notes.txt:1:1 error: This is a link to a file elsewhere.",
  );
});

test.each([
  [["--help"], 0, "Usage: labsite check"],
  [["--format", "xml"], 2, "--format takes one of text, json, github, not 'xml'."],
  [["--fix", "--from", "word"], 2, "--from takes an encoding such as"],
  [["--from", "macintosh"], 2, "--from goes with --fix."],
  [["--fixx"], 2, "Unknown option '--fixx'."],
  [["--content", "nowhere"], 1, "There is no content folder at nowhere."],
])("check %j ends with status %i", async (args, status, says) => {
  const result = await workspace().run("check", ...args);
  expect(result.status).toBe(status);
  expect((status ? result.stderr : result.stdout).slice(0, says.length)).toBe(says);
});
