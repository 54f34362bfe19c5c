// Installs the package outside the checkout, from a tarball and from Git, and uses the first as a newcomer would.
// The tarball holds the working tree. Git gives only what is committed.
import { execFileSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, expect as expectAtOnce, type Page } from "@playwright/test";
import { parse } from "yaml";
import { editorOn } from "../tests/browser/support/editor-page.ts";
import { frozenContent, writeFiles } from "../tests/support/content.ts";
import { gitIn } from "../tests/support/git.ts";
import { addOwnBlock, useOwnBlock } from "../tests/support/own-block.ts";
import { environmentWith, startEditor, startPreview, startServer } from "../tests/support/serve.ts";
import { browserArgs, findBrowser } from "./browser.ts";

const checkout = join(import.meta.dirname, "..");
const expect = expectAtOnce.configure({ timeout: 60_000 });

function run(cwd: string, command: string, ...args: string[]): void {
  console.log(`$ ${command} ${args.join(" ")}`);
  execFileSync(command, args, { cwd, env: environmentWith(), stdio: "inherit" });
}

/** Follows a link and searches, which needs the scripts, the page data and a package that is loaded on use. */
async function useSite(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await expect(page.locator("html[data-ready]")).toBeAttached();
  await expect(page.locator(".news-card").first()).toBeAttached();
  await page.getByRole("banner").getByRole("link", { name: "About Us" }).click();
  await expect(page).toHaveTitle(/^About/);
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("combobox").fill("paternity");
  await page.getByRole("option").first().click();
  await expect(page).toHaveURL(`${url}/paternity`);
}

async function editInPreview(page: Page, url: string, site: string): Promise<void> {
  const labels = join(site, "content", "labels.json");
  writeFileSync(labels, readFileSync(labels, "utf8").replace("Back to top", "Up again"));
  await expect(page.getByRole("contentinfo")).toContainText("Up again");
  await page.goto(`${url}/_blocks`);
  await expect(page.locator("h1")).toHaveText("Block gallery");
}

async function visit(
  browser: Browser,
  server: { stop(): Promise<unknown> },
  steps: (page: Page) => Promise<void>,
): Promise<void> {
  const faults: string[] = [];
  const page = await browser.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  try {
    await steps(page);
  } finally {
    await page.close();
    await server.stop();
    expect(faults).toEqual([]);
  }
}

async function editOwnBlock(page: Page, url: string, site: string): Promise<void> {
  const { ready, open, frame, fill } = editorOn(page);
  await page.goto(`${url}/edit`);
  await ready();
  await open("Pages", "Own", "Spoiler");
  await fill({ Button: "Uncover" });
  await expect(frame.getByRole("button", { name: "Uncover" })).toBeVisible();
  await page.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => readFileSync(join(site, "content/pages/own.json"), "utf8")).toContain('"Uncover"');
}

async function tryOwnBlock(browser: Browser, bin: string, site: string): Promise<void> {
  addOwnBlock(site);
  const strictly =
    "--noEmit --strict --jsx react-jsx --module preserve --noUncheckedSideEffectImports false".split(" ");
  run(site, join(checkout, "node_modules", ".bin", "tsc"), ...strictly, "blocks/spoiler/spoiler.tsx");
  run(site, process.execPath, "--eval", 'import("labsite").then(({ Section }) => Section.name)');
  run(site, bin, "build");
  const server = await startServer({ bin, site: join(site, "dist"), data: join(site, "data") });
  await visit(browser, server, (page) => useOwnBlock(page, server.url));
  const preview = await startPreview({ bin, cwd: site });
  await visit(browser, preview, async (page) => {
    await useOwnBlock(page, preview.url);
    await page.goto(`${preview.url}/_blocks`);
    await expect(page.locator("#gallery_spoiler .spoiler")).toHaveText("Show it");
  });
  const editor = await startEditor({ bin, cwd: site });
  await visit(browser, editor, (page) => editOwnBlock(page, editor.url, site));
}

/** Installs, starts a site and builds it. */
function install(folder: string, from: string): { bin: string; site: string } {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true }\n');
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--engine-strict", from);
  const [bin, site] = [join(folder, "node_modules", ".bin", "labsite"), join(folder, "site")];
  run(folder, "npx", "--no", "labsite", "init", "site");
  // A site with no block of its own builds without the bundler.
  const bundler = join(folder, "node_modules", "vite");
  renameSync(bundler, `${bundler}-away`);
  run(folder, bin, "build", "--content", "site/content");
  renameSync(`${bundler}-away`, bundler);
  console.log(`Installed from ${from}, init and build work.\n`);
  return { bin, site };
}

/** Runs the pull request's workflow, less its actions and the steps for a checkout. Gives the run's summary. */
function runContentWorkflow(clone: string, temporary: string): string {
  const workflow: { jobs: { check: { steps: { run?: string; if?: string }[] } } } = parse(
    readFileSync(join(clone, ".github/workflows/content.yml"), "utf8"),
  );
  const summary = join(temporary, "summary.md");
  const env = { ...environmentWith(), GITHUB_STEP_SUMMARY: summary, RUNNER_TEMP: temporary };
  for (const step of workflow.jobs.check.steps)
    if (step.run && !step.if)
      execFileSync("bash", ["-e", "-c", step.run], { cwd: clone, env, stdio: "inherit" });
  return readFileSync(summary, "utf8");
}

/** A clone, far from any installed engine: its install, an upgrade, and the check of that as a pull request. */
function tryClone(bin: string, folder: string): void {
  const [origin, clone] = [join(folder, "origin"), join(folder, "clone")];
  run(checkout, bin, "init", origin, "--starter", "plain");
  for (const args of ["init --initial-branch main", "add .", "commit -m Start", "clone . ../clone"])
    gitIn(origin)(...args.split(" "));
  rmSync(origin, { recursive: true });
  run(clone, "npm", "install", "--no-audit", "--no-fund");
  run(clone, "npm", "run", "check");

  const git = gitIn(clone);
  git("add", ".");
  git("commit", "-m", "Lock the versions");
  git("switch", "--create", "upgrade");
  const changelog = "node_modules/labsite/CHANGELOG.md";
  writeFileSync(join(dirname(realpathSync(bin)), "../CHANGELOG.md"), "A newer engine");
  run(clone, bin, "init", ".", "--upgrade");
  git("add", ".");
  git("commit", "-m", "Upgrade the engine");
  git("switch", "main");
  git("merge", "--no-ff", "--no-edit", "upgrade");
  expect(runContentWorkflow(clone, folder)).toContain("## This changes 4 files outside the content");
  expect(readFileSync(join(clone, changelog), "utf8")).toBe("A newer engine");
  expect(git("status", "--porcelain")).toBe("");
  run(clone, "npm", "ci", "--dry-run", "--loglevel", "error");
  console.log("A fresh clone installs, passes its check and its workflow, and takes an upgrade.\n");
}

async function tryInstalled(browser: Browser, bin: string, site: string): Promise<void> {
  // The steps below name words and routes, which editors may change in the bundled content.
  rmSync(join(site, "content"), { recursive: true });
  writeFiles(join(site, "content"), frozenContent());
  run(site, "npx", "--no", "labsite", "build");

  const server = await startServer({ bin, site: join(site, "dist"), data: join(site, "data") });
  await visit(browser, server, (page) => useSite(page, server.url));
  const preview = await startPreview({ bin, cwd: site });
  await visit(browser, preview, async (page) => {
    await useSite(page, preview.url);
    await editInPreview(page, preview.url, site);
  });
  await tryOwnBlock(browser, bin, site);
  console.log("So do serve, dev, edit and a block of the site's own.\n");
}

// What npm has already fetched is not asked for again.
process.env.npm_config_prefer_offline = "true";
const browser = await chromium.launch({ executablePath: findBrowser(), args: browserArgs });
const scratch = mkdtempSync(join(tmpdir(), "labsite-install-"));
try {
  run(checkout, "npm", "pack", "--loglevel", "warn", "--pack-destination", scratch);
  const [tarball = ""] = readdirSync(scratch);
  const { bin, site } = install(join(scratch, "from tarball"), join(scratch, tarball));
  await tryInstalled(browser, bin, site);
  tryClone(bin, join(scratch, "elsewhere"));
  // Named, because the commit under test may be on no branch.
  const commit = execFileSync("git", ["rev-parse", "HEAD"], { cwd: checkout, encoding: "utf8" }).trim();
  // npm packs the same files from Git, so what differs is only whether it can bundle them.
  install(join(scratch, "from git"), `git+${pathToFileURL(checkout).href}#${commit}`);
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
