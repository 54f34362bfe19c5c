import { execFile, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { pathsUnder, type ServerPaths } from "../../src/cli/setup/paths.ts";
import { smallSite } from "../core/small-site.ts";
import { labsite } from "../support/cli.ts";
import { contentOnDisk, projectRoot, writeFiles } from "../support/content.ts";
import { addOwnBlock } from "../support/own-block.ts";
import { startSmtp } from "../support/smtp.ts";
import { freePair, startCaddy, startUnit } from "./folder-server.ts";

const run = promisify(execFile);
const official = "https://www.lab.example";
const login = { user: "web@lab.example", password: `p@ss/w#"$ rd%` };
const manual = readFileSync(join(projectRoot, "docs/hosting.md"), "utf8");

const stops: (() => unknown)[] = [];
test.afterAll(async () => {
  for (const stop of stops.toReversed()) await stop();
});

/** Runs the first commands under a heading of the manual, with a folder for / and another for root's home. */
async function followManual(heading: string, { root }: ServerPaths, home: string) {
  const [, commands] = /```sh\n([^]*?)```/.exec(manual.slice(manual.indexOf(`\n## ${heading}\n`)));
  const script = commands
    .replace(/^systemctl (stop|start) labsite\n/gm, "")
    .replaceAll("~/", `${home}/`)
    .replaceAll(" -C / ", ` -C ${root} `)
    .replaceAll("labsite setup", `labsite setup --root ${root}`);
  // A line that the manual gains later must not reach this machine's own system.
  for (const line of script.trim().split("\n")) {
    expect(line).toMatch(
      /^(install -m 600|tar -\w+ \S+ -C |cd "\$\(mktemp -d\)"$|npm install --prefix \. |\S+ setup --root )/,
    );
    expect(line.replaceAll(root, "").replaceAll(home, "HOME").replace("/dev/null", "")).not.toMatch(
      / \/|[;&|>]/,
    );
  }
  return run("bash", ["-ec", script], { cwd: home, env: { ...process.env, TMPDIR: home } });
}

async function startServer(paths: ServerPaths) {
  const stopService = await startUnit(paths);
  stops.push(stopService);
  const { stop, visit } = await startCaddy(paths);
  stops.push(stop);
  const health = async () => JSON.parse((await visit(`${official}/health`)).text);
  await expect.poll(health, { timeout: 200_000 }).toMatchObject({ site: "ok", publishing: "ok" });
  return { visit, stopService, commit: (await health()).commit };
}

test("a server goes from setup to an inquiry over HTTPS, and comes back from the manual's backup", async () => {
  test.setTimeout(600_000);
  const { root: home, content, remove } = contentOnDisk(smallSite());
  const smtp = await startSmtp({ login });
  stops.push(remove, smtp.stop);
  addOwnBlock(home);
  const [first, second] = ["first", "second"].map((name) => pathsUnder(join(home, name)));
  writeFiles(home, {
    password: login.password,
    "first/etc/labsite.env": `PORT=${await freePair()}\nINQUIRY_RATE_LIMIT=2\n`,
  });

  const answers = {
    root: first.root,
    address: "www.lab.example",
    "owner-email": "owner@lab.example",
    content,
    "mail-host": "127.0.0.1",
    "mail-port": new URL(smtp.url).port,
    "mail-user": login.user,
    "mail-password-file": join(home, "password"),
  };
  const flags = Object.entries(answers).map(([flag, value]) => `--${flag}=${value}`);
  expect(await labsite(["setup", ...flags, "--yes"])).toMatchObject({ status: 0, stderr: "" });
  expect(smtp.messages).toHaveLength(1);
  // It reports an unknown or malformed line without failing.
  const verdict = spawnSync("systemd-analyze", ["verify", first.unit], { encoding: "utf8" });
  expect(verdict).toMatchObject({ status: 0, stderr: expect.not.stringContaining("labsite") });

  const { visit, stopService, commit } = await startServer(first);
  expect(await visit(`${official}/own`)).toMatchObject({
    status: 200,
    headers: { "strict-transport-security": "max-age=31536000" },
    text: expect.stringContaining("Reveal"),
  });
  expect(await visit("https://lab.example/contact?for=x")).toMatchObject({
    status: 301,
    headers: { location: `${official}/contact?for=x` },
  });

  const staff = "https://staff.lab.example";
  const signingIn = await visit(
    `${staff}/sign-in`,
    { origin: staff },
    `email=owner@lab.example&code=${(await run(first.command, ["staff", "code", "owner@lab.example"])).stdout.trim()}`,
  );
  const [cookie] = signingIn.headers["set-cookie"];
  expect(cookie).toMatch(/^__Host-labsite-staff=.*; HttpOnly; Secure/);
  const session = { cookie: cookie.split(";")[0] };
  expect((await visit(`${staff}/edit`, session)).text).toContain('"ownBlocks":[["');
  expect(await visit(`${official}/people`, session)).toMatchObject({ status: 404 });

  await test.step("the largest upload reaches the service, which hands its text back", async () => {
    const form = new FormData();
    form.set("file", new Blob([Buffer.alloc(50 * 2 ** 20)]), "large.pdf");
    form.set("name", "After the file");
    const post = new Response(form);
    const headers = { accept: "text/html", "content-type": post.headers.get("content-type") };
    const answer = await visit(
      `${official}/api/forms/inquiry`,
      headers,
      Buffer.from(await post.arrayBuffer()),
    );
    expect(answer.text).toContain("After the file");
  });

  function inquire(name: string) {
    const headers = {
      origin: official,
      "content-type": "application/json",
      "x-forwarded-for": `192.0.2.${name.length}`,
    };
    return visit(
      `${official}/api/register`,
      headers,
      JSON.stringify({ name, company: "A", htmlContent: "<p>Hi</p>" }),
    );
  }
  const listed = async ({ command }: ServerPaths) =>
    JSON.parse((await run(command, ["inquiries", "--format", "json"])).stdout).map(({ name, delivered }) => [
      name,
      delivered,
    ]);
  expect(await inquire("Ann")).toMatchObject({ status: 200 });
  await expect.poll(() => listed(first)).toEqual([["Ann", true]]);
  smtp.setDown(true);
  expect(await inquire("Bernard")).toMatchObject({ status: 200 });
  // A visitor cannot choose the address that is counted.
  expect(await inquire("Chloe")).toMatchObject({ status: 429 });

  await test.step("a page that is asked for during a restart is served after it", async () => {
    await stopService();
    const page = visit(`${official}/contact`);
    const stopAgain = await startUnit(first);
    stops.push(stopAgain);
    expect(await page).toMatchObject({ status: 200 });
    await stopAgain();
  });

  await followManual("Backup", first, home);
  expect(statSync(join(home, "labsite-backup.tgz")).mode & 0o777).toBe(0o600);
  smtp.setDown(false);
  const engine = /\S+(?=\/node_modules\/labsite)/.exec(readFileSync(first.unit, "utf8"))[0];
  writeFiles(home, { "labsite.tgz": readFileSync(join(engine, "labsite.tgz")) });
  mkdirSync(second.root);
  const { stdout } = await followManual("Restoring", second, home);
  expect(stdout).toMatch(/chown[^]*build the live content/);
  expect([second.site, second.mirror].filter(existsSync)).toEqual([]);
  expect(readFileSync(second.deployKey)).toEqual(readFileSync(first.deployKey));
  // The package gives the same engine as the checkout that it was made from.
  expect(existsSync(engine.replace(first.root, second.root))).toBe(true);

  const restored = await startServer(second);
  expect(restored.commit).toBe(commit);
  await expect
    .poll(() => listed(second))
    .toEqual([
      ["Ann", true],
      ["Bernard", true],
    ]);
  expect((await run(second.command, ["setup", "--yes"])).stdout).not.toMatch(
    /Install the engine|the service|Caddy/,
  );
});
