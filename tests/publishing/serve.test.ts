import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Remote } from "../../src/build/git/remote.ts";
import { pauseBeforeLook } from "../../src/server/publishing/publisher.ts";
import { smallSite } from "../core/small-site.ts";
import { mailServer, payload } from "../server/fixture.ts";
import { filesIn, workspaceWith } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import { writeFiles } from "../support/content.ts";
import { gitIn } from "../support/git.ts";
import { startGitHost } from "../support/git-host.ts";
import { repositoryIn } from "../support/git-repository.ts";
import { eventually, mended, mistake, serveKept, siteInGit, welcoming } from "./fixture.ts";

test("a push is served, while no visitor and no inquiry meets the build", async () => {
  const { site, data, path, first, push } = siteInGit();
  const server = await serveKept({ site, data }, ["--repository", path], { INQUIRY_RATE_LIMIT: "0" });
  expect(await server.health()).toMatchObject({ responseCode: 200, commit: first, publishing: "ok" });
  const commit = push(welcoming("Greetings"));
  const statuses = new Set();
  await eventually(async () => {
    const body = JSON.stringify(payload());
    const [page, post] = await Promise.all([
      fetch(`${server.url}/home`),
      fetch(`${server.url}/api/register`, { method: "POST", body }),
    ]);
    statuses.add(page.status).add(post.status);
    expect(await page.text()).toContain("Greetings");
  });
  expect(statuses).toEqual(new Set([200]));
  const live = await fetch(`${server.url}/assets/data/commit.json`);
  expect([await live.json(), live.headers.get("access-control-allow-origin")]).toEqual([{ commit }, "*"]);
  expect((await fetch(`${server.url}/.labsite-published.json`)).status).toBe(404);
});

test("over HTTP, each lasting failure is mailed once, also across SIGKILL, and the password shows nowhere", async () => {
  const { root, site, data, first, push } = siteInGit();
  const password = `s3cret/${crypto.randomUUID()}`;
  const [host, mail] = [await startGitHost(root, password), await mailServer()];
  onTestFinished(host.stop);
  const args = ["--repository", `http://anna:${encodeURIComponent(password)}@${host.address}/site.git`];
  const env = { SMTP_URL: mail.url, OWNER_EMAIL: "owner@example.com", PUBLISH_POLL_SECONDS: "0.05" };
  let processes = "";
  host.onRequest = () => (processes += execFileSync("ps", ["-A", "-ww", "-o", "args"]));
  const killed = await serveKept({ site, data }, args, env);
  host.onRequest = () => undefined;

  host.isDown = true;
  await killed.becomes({ responseCode: 200, commit: first, publishing: "behind" });
  const [{ to, parsed }] = await mail.received(1);
  expect([to, parsed.subject]).toEqual([["owner@example.com"], "The website is not being updated"]);
  expect(parsed.text).toContain("The Git host cannot be reached.");
  await eventually(() =>
    expect(readFileSync(join(data, "publishing/mailed.txt"), "utf8")).toContain("reached"),
  );
  await killed.kill();

  let looks = 0;
  host.onRequest = () => looks++;
  const server = await serveKept({ site, data }, args, env);
  expect(await server.home()).toContain("Welcome");
  await eventually(() => expect(looks).toBeGreaterThan(7));
  push(mistake);
  host.isDown = false;
  expect((await mail.received(2))[1].parsed.text).toMatch(/has a mistake[^]*content\/pages\/broken\.json:1:/);
  await server.becomes({ commit: push({ ...mended, ...welcoming("Mended") }), publishing: "ok" });
  expect([await server.home(), mail.messages.length]).toEqual([expect.stringContaining("Mended"), 2]);

  expect(processes).toContain(`${host.address}/site.git`);
  const stored = [...filesIn(data).values(), ...filesIn(site).values()];
  const everything = [
    processes,
    killed.output(),
    server.output(),
    ...mail.messages.map(({ raw }) => raw),
    ...stored,
  ];
  expect(everything.filter((text) => text.includes(password.slice(7)))).toEqual([]);

  const refused = await labsite(["publish", "--repository", `http://${host.address}/site.git`], {
    cwd: root,
    env: { REPOSITORY_TOKEN: "expired-token" },
  });
  expect(refused.stderr).toMatch(/^The Git host does not let the server in\.[^]*… is not the password/);
});

test("with nothing to publish yet, the server waits, and takes the site up once it is pushed", async () => {
  const { root, site, data, developer } = siteInGit();
  const empty = repositoryIn(root, "empty.git");
  const server = await serveKept({ site, data }, [], { REPOSITORY_URL: empty.path });
  expect(await server.health()).toMatchObject({ responseCode: 503, site: "missing", publishing: "behind" });
  expect(await server.home()).toBe("This site has not been published yet.");
  developer("push", empty.path, "main");
  await server.becomes({ responseCode: 200, publishing: "ok" });
  expect(await server.home()).toContain("Welcome");
});

test("with --content the server keeps a repository of its own, which is later given a remote", async () => {
  const { root, content } = workspaceWith(
    smallSite({ "pages/broken.json": "{", ".cache/x": "", "root/.well-known/a.txt": "A" }),
  );
  const folders = { site: join(root, "dist"), data: join(root, "data") };
  const own = join(folders.data, "repository.git");
  expect(await labsite(["serve", "--content", "content", "--port", "0"], { cwd: root })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("content/pages/broken.json:1:"),
  });
  execFileSync("rm", [join(content, "pages/broken.json")]);
  let server = await serveKept(folders, ["--content", content]);
  expect(gitIn(own)("ls-tree", "-r", "--name-only", "main")).toMatch(
    /^(?![^]*\.cache)[^]*root\/\.well-known/,
  );

  gitIn(root)("clone", own, "clone");
  const developer = gitIn(join(root, "clone"));
  function pushTo(remote: string, word: string) {
    writeFiles(join(root, "clone"), welcoming(word));
    developer("commit", "--all", "-m", word);
    developer("push", remote, "main");
    return developer("rev-parse", "HEAD");
  }
  const commit = pushTo(own, "Ours");
  await server.becomes({ commit });
  await server.stop();

  const [stranger, remote] = [repositoryIn(root, "stranger.git"), repositoryIn(root)];
  stranger.push({ "README.md": "Made by the host" });
  const publishFrom = ({ path }) => labsite(["publish", "--repository", path], { cwd: root });
  expect((await publishFrom(stranger)).stderr).toMatch(/^The repository holds another history/);
  expect((await publishFrom(remote)).status).toBe(0);
  expect(remote.git("rev-parse", "main")).toBe(commit);

  server = await serveKept(folders, ["--content", content]);
  await server.becomes({ commit: pushTo(remote.path, "Theirs"), publishing: "ok" });
});

test("the server looks just after any zone's midnight, and soon after a failure, however long its interval", () => {
  const [hour, beforeMidnight] = [3_600_000, Date.parse("2031-03-01T23:59:00+05:45")];
  expect(pauseBeforeLook(hour, false, beforeMidnight)).toBe(61_000);
  expect(pauseBeforeLook(hour, true, beforeMidnight - 600_000)).toBe(60_000);
  expect(pauseBeforeLook(5000, true, beforeMidnight)).toBe(5000);
});

test.each([
  ["https://anna:p%40ss@git.example/a.git", "https://git.example/a.git"],
  ["https://a-token@git.example/a.git", "https://git.example/a.git"],
  ["git@git.example:a/b.git", "git@git.example:a/b.git"],
])("the address %s is shown as %s", (address, url) => expect(new Remote(address).url).toBe(url));

test.each(["https://anna:12/secret@git.example/a.git", "https://anna:se#cret@git.example"])(
  "%s is refused without being repeated",
  (address) =>
    expect(() => new Remote(address)).toThrow(/^The repository's address cannot be read\. [^/#]*$/),
);
