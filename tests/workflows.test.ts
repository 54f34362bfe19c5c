import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { edited, pool, smallSite, smallText } from "./core/small-site.ts";
import { workspaceWith } from "./support/build.ts";
import { projectRoot, writeFiles } from "./support/content.ts";
import { gitIn } from "./support/git.ts";
import { labsiteBin } from "./support/serve.ts";

const folder = join(projectRoot, ".github/workflows");
const workflow = (name: string) => parse(readFileSync(join(folder, `${name}.yml`), "utf8"));

const commitId = "c".repeat(40);

/** What GitHub gives a run before HTTPS is enforced. */
const context = {
  "github.sha": commitId,
  "steps.pages.outputs.origin": "http://our-firm.github.io",
  "steps.pages.outputs.host": "our-firm.github.io",
  "steps.pages.outputs.base_path": "/website",
};

const expressionValue = (expression: string) =>
  expression
    .split(" || ")
    .map((part) => /^'(.*)'$/.exec(part)?.[1] ?? context[part])
    .find(Boolean) ?? "";

const environmentOf = ({ env = {} }) =>
  Object.fromEntries(
    Object.entries<string>(env).map(([name, value]) => [
      name,
      value.replace(/\$\{\{ (.*?) \}\}/g, (_, expression) => expressionValue(expression)),
    ]),
  );

test("a pull request's mistake is marked at its own line, though the merge has moved it", () => {
  const { root, content } = workspaceWith(smallSite());
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_GLOBAL: "/dev/null",
    GITHUB_STEP_SUMMARY: join(root, ".summary"),
  };
  const git = gitIn(root, env);
  function commit(files) {
    writeFiles(content, files);
    git("add", ".");
    git("commit", "-m", "Edit");
  }
  writeFileSync(
    join(root, "package.json"),
    JSON.stringify({ scripts: { check: `node "${labsiteBin}" check` } }),
  );
  git("init", "--initial-branch", "main");
  commit({ "media/old.svg": smallText("media/pool.svg") });
  git("switch", "--create", "edit");
  commit(edited(pool, "/waterchemistry", "/waterchemistri"));
  git("switch", "main");
  git("rm", "content/media/old.svg");
  commit({ [pool]: `\n\n\n${smallText(pool)}`, "pages/new.json": smallText(pool) });
  git("merge", "--no-edit", "edit");

  const [marking, checking] = workflow("content")
    .jobs.check.steps.filter(({ run }) => run?.includes(" check"))
    .map(({ run }) => spawnSync("bash", ["-e", "-c", run], { cwd: root, env, encoding: "utf8" }));
  expect(marking).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("::error file=content/pages/pool.json,line=14,"),
  });
  expect(checking).toMatchObject({ status: 1, stdout: expect.stringContaining("pool.json:17:") });
  expect(git("status", "--porcelain", "content")).toBe("");
});

test("the Pages workflow builds for https, records its commit, says when nobody can sign in, and publishes the editor alone at its own address", () => {
  const withEditor = (url?: string) => ({
    "site.json": JSON.stringify({
      ...JSON.parse(smallText("site.json")),
      editor: { repository: "our-firm/website", url },
    }),
  });
  const { root, content } = workspaceWith(smallSite(withEditor()));
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_GLOBAL: "/dev/null",
    RUNNER_TEMP: join(root, "temp"),
  };
  const commands = Object.fromEntries(
    ["check", "build"].map((name) => [name, `node "${labsiteBin}" ${name}`]),
  );
  writeFiles(root, { "package.json": JSON.stringify({ scripts: commands }) });
  function runStep(start: string, settings = {}) {
    const step = workflow("pages").jobs.build.steps.find(({ name }) => name?.startsWith(start));
    const cwd = join(root, step["working-directory"] ?? "");
    const result = spawnSync("bash", ["-e", "-c", step.run], {
      cwd,
      env: { ...env, ...environmentOf(step), ...settings },
      encoding: "utf8",
    });
    expect(result).toMatchObject({ status: 0 });
    return result.stdout;
  }
  expect(runStep("Build")).toMatch(/::warning .*Staff cannot sign in/);
  const built = (path: string) => readFileSync(join(root, "dist", path), "utf8");
  expect(built("home.html")).toContain('rel="canonical" href="https://our-firm.github.io/website/home"');
  expect(JSON.parse(built("assets/data/commit.json"))).toEqual({ commit: commitId });

  gitIn(root, env)("init", "--bare", "--initial-branch", "main", "editor.git");
  gitIn(root, env)("clone", "editor.git", "editor-repository");
  const [clone, published] = ["editor-repository", "editor.git"].map((name) => gitIn(join(root, name), env));
  writeFiles(join(root, "editor-repository"), {
    CNAME: "edit.lab.example",
    "chat.html": "<script></script>",
  });
  clone("add", ".");
  clone("commit", "-m", "Start");
  clone("push", "--set-upstream", "origin", "main");
  writeFiles(content, withEditor("https://edit.lab.example"));
  expect(runStep("Build", { EDITOR_REPOSITORY: "our-firm/editor" })).not.toContain("::warning");
  // The second time, nothing has changed.
  runStep("Publish the editor");
  runStep("Publish the editor");
  expect(published("log", "--format=%s")).toBe("Publish the editor\nStart");
  expect(published("ls-tree", "--name-only", "main").split("\n")).toEqual(
    ".labsite-files.json .nojekyll CNAME assets edit.html edit index.html labsite.json".split(" "),
  );
  expect(published("show", "main:index.html")).toContain('src="/assets/editor/');
  expect(built("edit.html")).toContain('href="https://edit.lab.example"');
});

test("a workflow with a schedule has no other trigger, and grants all that the one it calls asks for", () => {
  const triggers = readdirSync(folder).map((name) => workflow(name.replace(".yml", "")).on);
  expect(triggers.filter(({ schedule }) => schedule).map(Object.keys)).toEqual([["schedule"]]);
  const [{ uses, permissions }, pages] = [workflow("pages-daily").jobs.publish, workflow("pages")];
  expect([uses, Object.keys(pages.on)]).toEqual([
    "./.github/workflows/pages.yml",
    expect.arrayContaining(["push", "workflow_call"]),
  ]);
  const asked = Object.values(pages.jobs).flatMap((job) => Object.entries(job.permissions));
  expect(asked.filter(([name, level]) => ![level, "write"].includes(permissions[name]))).toEqual([]);
});

test.each([
  [
    "disabled_inactivity",
    "api --method PUT repos/our-firm/website/actions/workflows/pages-daily.yml/enable\n",
  ],
  ["disabled_manually", ""],
  ["active", ""],
])("a merge turns the daily build on again only if GitHub turned it off: %s", (state, calls) => {
  const { root } = workspaceWith({});
  writeFiles(root, { gh: `#!/bin/sh\ncase "$*" in *PUT*) echo "$*";; *) echo ${state};; esac\n` });
  chmodSync(join(root, "gh"), 0o755);
  const [{ run }] = workflow("pages").jobs["resume-daily-build"].steps;
  const env = { PATH: root + delimiter + process.env.PATH, GITHUB_REPOSITORY: "our-firm/website" };
  expect(spawnSync("bash", ["-e", "-c", run], { env, encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: calls,
  });
});
