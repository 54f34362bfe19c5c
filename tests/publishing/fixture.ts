import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { smallSite, smallText } from "../core/small-site.ts";
import { workspaceWith } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import type { Overrides } from "../support/content.ts";
import { inContent, repositoryIn } from "../support/git-repository.ts";
import { startServer } from "../support/serve.ts";

export const welcoming = (word: string) => ({
  "content/text/welcome.md": smallText("text/welcome.md").replace("Welcome", word),
});

export const mistake = { "content/pages/broken.json": '{ "title": "Broken" "blocks": [] }' };
export const mended = { "content/pages/broken.json": null };

export const published = { status: 0, stdout: expect.stringMatching(/^Published \w{7}\.\n$/), stderr: "" };

export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 100_000, interval: 100 });

/** A small site in a repository, and the folders that it is published to. */
export function siteInGit(overrides: Overrides = {}) {
  const { root } = workspaceWith({});
  const repository = repositoryIn(root);
  const first = repository.push(inContent(smallSite(overrides)));
  const [site, data] = [join(root, "dist"), join(root, "data")];
  const home = () => readFileSync(join(site, "home.html"), "utf8");
  const publish = (env = {}, args = ["--repository", repository.path]) =>
    labsite(["publish", ...args], { cwd: root, env });
  return { root, site, data, first, home, publish, ...repository };
}

export async function serveKept(folders: { site: string; data: string }, args: string[], env = {}) {
  const server = await startServer({ ...folders, args, env: { PUBLISH_POLL_SECONDS: "0.3", ...env } });
  onTestFinished(async () => void (await server.stop()));
  const health = async () => (await fetch(`${server.url}/health`)).json();
  return {
    ...server,
    health,
    home: async () => (await fetch(`${server.url}/home`)).text(),
    becomes: (parts: object) => eventually(async () => expect(await health()).toMatchObject(parts)),
  };
}
