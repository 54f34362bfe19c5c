import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { contentOnDisk, frozenContent, frozenText, type Overrides } from "../../support/content.ts";
import { inFrenchToo, linesOf, withSettings } from "../../support/editing.ts";
import { gitIn } from "../../support/git.ts";
import { repositoryName } from "../../support/github/repository.ts";
import { startGitHub } from "../../support/github/stand-in.ts";
import { startEditor } from "../../support/serve.ts";
import { editorOn } from "./editor-page.ts";
import { test as base, expect } from "./test.ts";

export { expect, inFrenchToo, linesOf };

export const withEditor = (site = frozenText("site.json")) =>
  withSettings(site, `"editor": { "repository": "${repositoryName}" }`);

async function onFolder(page: Page, overrides: Overrides = {}, prepare?: (root: string) => void) {
  const { root, content, remove } = contentOnDisk(frozenContent(overrides));
  prepare?.(root);
  const git = gitIn(root);
  const commit = () => git("add", "--all") + git("commit", "--allow-empty", "-m", "Edit");
  git("init");
  commit();
  const [server, editor] = [await startEditor({ cwd: root }), editorOn(page)];
  await page.goto(`${server.url}/edit`);
  await editor.ready();
  /** Saves, and gives what that has changed. */
  async function send() {
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.locator(".status")).toHaveText(/^(Saved|There was nothing)/);
    await expect(page.getByText("Changes not saved")).toBeHidden();
    commit();
    return linesOf(git("diff", "-U0", "HEAD^", "HEAD"));
  }
  const read = (path: string) => readFileSync(join(content, path));
  return { ...editor, root, content, read, send, stop: () => server.stop().then(remove) };
}

async function onGitHub(page: Page, siteUrl: string, overrides: Overrides = {}) {
  const { root, remove } = contentOnDisk({});
  const files = Object.entries(frozenContent({ "site.json": withEditor(), ...overrides }));
  const github = await startGitHub(
    root,
    Object.fromEntries(files.map(([path, data]) => [`content/${path}`, data])),
  );
  // The editor knows one address. Nothing leaves this machine: each call to it is answered from loopback.
  await page.context().route("https://api.github.com/**", async (route) => {
    const request = route.request();
    const options = {
      method: request.method(),
      headers: { authorization: request.headers().authorization },
      body: request.postData(),
    };
    const answer = await fetch(request.url().replace("https://api.github.com", github.url), options).catch(
      () => undefined,
    );
    if (!answer) return route.abort();
    return route.fulfill({
      status: answer.status,
      headers: Object.fromEntries(answer.headers),
      body: await answer.text(),
    });
  });
  const editor = editorOn(page);
  async function signIn(on = page) {
    await on.getByLabel("Token", { exact: true }).fill(github.token);
    await on.getByRole("button", { name: "Sign in" }).click();
  }
  async function propose(sentence: string) {
    await page.getByRole("button", { name: "Propose", exact: true }).click();
    await editor.fill({ "What did you change?": sentence }, editor.dialog);
    await page.keyboard.press("Enter");
  }
  async function sent() {
    await expect(editor.dialog).toContainText("is proposed");
    await editor.button("Close", editor.dialog).click();
  }
  /** Proposes, has that merged, and gives what it has changed. */
  async function send(sentence: string) {
    await propose(sentence);
    await sent();
    const { head, number, title } = github.pulls.at(-1);
    expect([title, github.git("log", "--format=%s", `main..${head}`)]).toEqual([sentence, sentence]);
    const diff = linesOf(github.git("diff", "-U0", "main", head));
    github.merge(number);
    await page.getByRole("button", { name: "Start a new change" }).click();
    await expect(page.getByText("Further changes go into")).toBeHidden();
    return diff;
  }
  async function start() {
    await page.goto(`${siteUrl}/edit`);
    await signIn();
    await editor.ready();
  }
  async function stop() {
    github.stop();
    remove();
    expect(github.faults).toEqual([]);
  }
  return { ...editor, github, siteUrl, start, signIn, propose, sent, send, stop };
}

interface Fixtures {
  /** `labsite edit` on a copy of the frozen site. */
  onFolder(overrides?: Overrides, prepare?: (root: string) => void): ReturnType<typeof onFolder>;
  /** A published editor, and that site in a stand-in for GitHub. */
  onGitHub(overrides?: Overrides): ReturnType<typeof onGitHub>;
}

function stopping(start) {
  return async (page: Page, provide) => {
    const started = [];
    await provide(async (...args) => started[started.push(await start(...args)) - 1]);
    await page.close();
    for (const each of started) await each.stop();
  };
}

export const test = base.extend<Fixtures>({
  onFolder: ({ page }, provide) => stopping((...args) => onFolder(page, ...args))(page, provide),
  onGitHub: ({ page }, provide) =>
    stopping((overrides) => onGitHub(page, process.env.TEST_EDITOR_URL, overrides))(page, provide),
});
