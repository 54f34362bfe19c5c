import { dirname } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { edited, pool, smallSite, smallText } from "../core/small-site.ts";
import { labsite } from "../support/cli.ts";
import { contentOnDisk, type Files, writeFiles } from "../support/content.ts";
import { gitIn } from "../support/git.ts";

function workspace(files: Files = smallSite()) {
  const { root, content, remove } = contentOnDisk(files);
  onTestFinished(remove);
  // Neither a developer's Git settings nor a repository around the temporary folder may play a part.
  const env = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CEILING_DIRECTORIES: dirname(root) };
  const git = gitIn(root, env);
  const changes = (...args: string[]) => labsite(["changes", ...args], { cwd: root, env });
  return {
    git,
    changes,
    routes: async (...args: string[]) =>
      JSON.parse((await changes("--format", "json", ...args)).stdout).routes,
    write: (more: Files) => writeFiles(content, more),
    commit(more: Files = {}) {
      writeFiles(content, more);
      git("add", ".");
      git("commit", "-m", "Edit");
    },
  };
}

function repository(files?: Files, branch = "main") {
  const site = workspace(files);
  site.git("init", "--initial-branch", branch);
  site.commit();
  return site;
}

const newWording = edited(pool, "8 °C", "6 °C");
const newWelcome = edited("text/welcome.md", "tests water", "tests air");

test("an edit that is not yet committed is compared with the last commit", async () => {
  const site = repository(smallSite({ "pages/été.json": smallText(pool) }), "trunk");
  site.write(newWording);
  const { status, stdout, stderr } = await site.changes();
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/Compared with `\w{7}`. This affects 1 page./);
  expect(stdout).toContain("- Keep the bottle below 8 °C.\n+ Keep the bottle below 6 °C.");
});

test("a branch is compared with where it left main, unless --base says otherwise", async () => {
  const site = repository();
  site.git("branch", "edit");
  site.commit(newWelcome);
  site.git("switch", "edit");
  site.commit(newWording);
  expect(await site.routes()).toEqual(["/pool"]);
  expect(await site.routes("--base", "main")).toEqual(["/home", "/pool"]);
  expect(await site.routes("--base", "HEAD")).toEqual([]);
});

test("changes outside the content come first, and nothing is then promised about visitors", async () => {
  const site = repository(
    smallSite({ "../old.js": "old", "../package.json": "{}", "../.gitignore": "/dist/" }),
  );
  expect((await site.changes()).stdout).toMatch(/^## What this change does[^]*Nothing changes for visitors/);
  site.git("switch", "--create", "edit");
  site.git("mv", "old.js", "content-old.js");
  site.commit({ "../.github/workflows/content.yml": "on: push", "../package.json": "{ }" });
  site.write({ ".hidden/run.js": "new", "../dist/home.html": "ignored" });
  const { stdout } = await site.changes();
  expect(stdout).toMatch(/^## This changes 5 files outside the content\n\n> \[!CAUTION]/);
  expect(/```text\n([^`]*)\n```/.exec(stdout)[1].split("\n")).toEqual([
    ".github/workflows/content.yml (added)",
    "content-old.js (added)",
    "old.js (removed)",
    "package.json (changed)",
    "content/.hidden/run.js (added)",
  ]);
  expect(stdout).not.toContain("Nothing changes");

  site.write(newWording);
  const { routes, otherFiles } = JSON.parse((await site.changes("--format", "json")).stdout);
  expect([routes, otherFiles.length]).toEqual([["/pool"], 5]);
  expect(otherFiles).toContainEqual({ path: "old.js", change: "removed" });
});

test("a faulty base is named, and every page counts as new", async () => {
  const site = repository(smallSite({ [pool]: "{" }));
  site.write(newWording);
  const { status, stdout } = await site.changes();
  expect(status).toBe(0);
  expect(stdout).toMatch(/has errors and cannot be compared[^]*New page: `\/pool`/);
});

test("a base with no content makes every page new", async () => {
  const site = repository({ "../README.md": "Nothing yet." });
  site.write(smallSite());
  expect((await site.changes()).stdout).toMatch(/There is no earlier content[^]*New page: `\/home`/);
});

test("faulty content is explained, and not compared", async () => {
  const site = repository();
  site.write(edited(pool, "/contact", "/contacts"));
  expect(await site.changes()).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining('Did you mean "/contact"?'),
  });
});

test.each([
  [["--help"], 0, "Usage: labsite changes"],
  [["--base", "nowhere"], 2, "Git knows no branch, tag or commit 'nowhere'."],
  [["--base=--all"], 2, "Git knows no branch, tag or commit '--all'."],
])("changes %j ends with status %i", async (args, status, says) => {
  const result = await repository().changes(...args);
  expect(result.status).toBe(status);
  expect(result.stdout + result.stderr).toContain(says);
});

test("outside a repository, it says that there is nothing to compare with", async () => {
  expect(await workspace().changes()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not in a Git repository"),
  });
});
