import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { smallSite, smallText } from "../core/small-site.ts";
import { labsite } from "../support/cli.ts";
import { contentOnDisk, frozenText, writeFiles } from "../support/content.ts";
import { repositoryName } from "../support/github/repository.ts";
import { onlyPages } from "../support/only-pages.ts";
import { startServer } from "../support/serve.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/editor.ts";
import { mergeByColleague, proposeWithPicture } from "./support/proposal.ts";

const withGoogle = (editor = {}, site = smallText("site.json")) => ({
  "site.json": {
    ...JSON.parse(site),
    analytics: { service: "ga4", id: "G-TEST" },
    editor: { repository: repositoryName, ...editor },
  },
});

/** A host that serves a folder, and sends no policy. */
async function startStaticHost(root: string) {
  mkdirSync(root);
  const server = serve({
    fetch: new Hono().use(serveStatic({ root })).fetch,
    port: 0,
    hostname: "127.0.0.1",
  });
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close() };
}

test("beside Google's script no token is asked for, and the launch checklist leads to the cure", async ({
  page,
  ownSite,
  onFolder,
}) => {
  const site = await ownSite({ content: smallSite(), files: withGoogle(), byCommand: true });
  await page.goto(`${site.url}/edit`);
  await expect(page.locator("h1")).toHaveText("You cannot sign in here");
  await expect(page.locator("input, script")).toHaveCount(0);
  await expectAccessible(page);

  const editor = await onFolder(onlyPages([], withGoogle({}, frozenText("site.json"))));
  await editor.section("Launch");
  await editor.press(/Staff cannot sign in/);
  await editor.fill({ "Address of its own": "https://edit.lab.example" });
  await editor.section("Launch");
  await expect(editor.panel).not.toContainText("Staff cannot sign in");
});

test("the site leads to the editor's own address, where a change is proposed and reviewed", async ({
  page,
  context,
  onGitHub,
}) => {
  const { root, content, remove } = contentOnDisk({});
  const host = await startStaticHost(join(root, "editor"));
  writeFiles(content, smallSite(withGoogle({ url: host.url })));
  const editor = await onGitHub(onlyPages(["/air"]));
  async function build(args: string[], env: Record<string, string>) {
    const { status, stderr } = await labsite(["build", ...args], {
      cwd: root,
      env: { BASE_PATH: "/lab", ...env },
    });
    expect(status, stderr).toBe(0);
  }
  await build([], {});
  const site = await startServer({ site: join(root, "dist"), data: join(root, "data") });
  try {
    await build(["--editor-out", "editor"], { SITE_URL: site.url });
    await page.goto(`${site.url}/lab/edit`);
    await expect(page.locator("input")).toHaveCount(0);
    await expectAccessible(page);
    await page.getByRole("link").click();
    await editor.signIn();
    await editor.ready();

    await editor.open("Files");
    const drawing =
      '<svg xmlns="http://www.w3.org/2000/svg"><a-b:script xmlns:a-b="http://www.w3.org/2000/svg"/></svg>';
    await editor.upload(editor.button("Add pictures or documents"), "mark.svg", drawing);
    await expect(editor.dialog).toContainText("mark.svg holds a script");
    await page.keyboard.press("Escape");

    const link = await proposeWithPicture(editor);
    expect(new URL(link).origin).toBe(host.url);
    // A proposal from before the move has its link to the site.
    const reviewer = await context.newPage();
    await reviewer.goto(`${site.url}/lab/edit${new URL(link).hash}`);
    await reviewer.getByRole("link").click();
    await expect(reviewer).toHaveURL(link);
    await editor.signIn(reviewer);
    await expect(reviewer.frameLocator('[title="After"]').locator("h1")).toHaveText("My heading");

    // The site is built again and the editor is not, which still learns what is live.
    await build([], { BUILD_COMMIT: editor.github.merge(1) });
    mergeByColleague(editor.github, "later");
    await editor.section("Proposals");
    await expect(editor.panel.locator(".badge")).toHaveText(["Merged, but not on the site yet", "Published"]);

    await reviewer.goto(host.url.replace("127.0.0.1", "localhost"));
    await expect(reviewer.getByRole("alert")).toContainText(`runs only at ${host.url}`);
  } finally {
    // A page that is still fetching would report the stopped host.
    await Promise.all(context.pages().map((each) => each.close()));
    host.stop();
    await site.stop().then(remove);
  }
});
