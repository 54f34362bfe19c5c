import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { isAbsolute, join, posix, resolve } from "node:path";
import { subset } from "semver";
import { build } from "vite";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { bundleConfig, framePart, ownConfigOnly } from "../src/build/bundle-config.ts";
import { edited, pool, smallSite, smallText } from "./core/small-site.ts";
import { workspaceWith } from "./support/build.ts";
import { projectRoot, writeFiles } from "./support/content.ts";
import { gitIn } from "./support/git.ts";
import { labsiteBin } from "./support/serve.ts";

const read = (path: string) => readFileSync(join(projectRoot, path), "utf8");
const workflow = (name: string) => parse(read(`.github/workflows/${name}.yml`));
const { dependencies, engines } = JSON.parse(read("package.json"));

const packageName = (specifier: string) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

const filesUnder = (folder: string, pattern: RegExp) =>
  readdirSync(join(projectRoot, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => pattern.test(path))
    .map((path) => join(folder, path));

/** The packages that the bundler meets on its way from some entries, without looking into them. */
async function packagesImportedBy(entries: string[]): Promise<string[]> {
  const names = new Set<string>();
  function external(specifier: string) {
    const isPackage = /^[@\w]/.test(specifier) && !isAbsolute(specifier);
    if (isPackage && !isBuiltin(specifier)) names.add(packageName(specifier));
    return isPackage;
  }
  const input = entries.map((entry) => resolve(projectRoot, entry));
  await build({
    ...ownConfigOnly,
    root: projectRoot,
    logLevel: "error",
    build: { ssr: true, write: false, rolldownOptions: { input, external } },
  });
  return [...names];
}

test("a package is installed with the engine only if the installed engine loads it from node_modules", async () => {
  const { client, ssr } = bundleConfig("").environments;
  // `dev` and a site's own blocks bundle these sources again, on the site's machine.
  const bundledAgain = [
    ...[client, ssr, framePart("")].flatMap((part) => Object.values(part.build.rolldownOptions.input)),
    "src/app/preview-entry.tsx",
    "src/index.ts",
  ];
  const finished = ["lib/node", "lib/exports"].flatMap((folder) => filesUnder(folder, /\.m?js$/));
  const readAsFiles = filesUnder("src", /\.tsx?$/)
    .flatMap((path) => [...read(path).matchAll(/dependencyFile\(\s*["`]([^"`]+)/g)])
    .map(([, specifier]) => packageName(specifier));
  const needed = new Set([
    ...(await packagesImportedBy([...bundledAgain, ...finished])),
    ...readAsFiles,
    // The exported components' declarations refer to React's types.
    "@types/react",
  ]);
  expect(Object.keys(dependencies)).toEqual([...needed].toSorted());
});

test("every Node that the package admits can run all that it installs or bundles for Node", async () => {
  const { packages } = JSON.parse(read("package-lock.json"));
  const direct = [...Object.keys(dependencies), ...(await packagesImportedBy(["src/cli/main.ts"]))];
  const paths = new Set(direct.map((name) => `node_modules/${name}`));
  for (const path of paths) {
    for (const name of Object.keys(packages[path].dependencies ?? {})) {
      let above = path;
      while (above && !packages[`${above}/node_modules/${name}`])
        above = above.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, "");
      paths.add(posix.join(above, "node_modules", name));
    }
  }
  const needs = [...paths].filter((path) => packages[path].engines?.node);
  expect(needs.length).toBeGreaterThan(5);
  expect(needs.filter((path) => !subset(engines.node, packages[path].engines.node))).toEqual([]);
});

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

test("the Pages workflow says when nobody can sign in, and publishes the editor alone at its own address", () => {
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
    SITE_URL: "https://our-firm.github.io",
    BASE_PATH: "/website",
    API_BASE: "none",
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
      env: { ...env, ...settings },
      encoding: "utf8",
    });
    expect(result).toMatchObject({ status: 0 });
    return result.stdout;
  }
  expect(runStep("Build")).toMatch(/::warning .*Staff cannot sign in/);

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
  expect(readFileSync(join(root, "dist/edit.html"), "utf8")).toContain('href="https://edit.lab.example"');
});
