import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { edited, pool, smallSite } from "../../core/small-site.ts";
import { filesIn } from "../../support/build.ts";
import { projectRoot, writeFiles } from "../../support/content.ts";
import { debianCaddyfile, fakeServer, usualAnswers } from "./fake-server.ts";

const brokenLink = edited(pool, "/waterchemistry", "/nowhere");
const configurationOf = ({ paths }) => [filesIn(join(paths.root, "etc")), filesIn(join(paths.root, "usr"))];

test("a new server is set up in order, and a second run changes nothing", async () => {
  const server = fakeServer();
  const { paths } = server;
  expect(await server.setUpFirst()).toBe(0);
  expect(server.commands.map((line) => line.replace(/ -.*/, ""))).toEqual([
    "apt-get update",
    "apt-get install",
    "useradd",
    "chown",
    "caddy adapt",
    "systemctl enable caddy",
    "systemctl reload-or-restart caddy",
    "systemctl daemon-reload",
    "systemctl enable labsite",
    "systemctl restart labsite",
  ]);
  const asRoot = server.runs.map(({ line }) => line.split(" ")[0]).filter((name) => name !== "as-service");
  expect(asRoot).toEqual(["npm", "chmod"]);
  expect(statSync(paths.settings).mode & 0o777).toBe(0o600);
  expect(statSync(paths.data).mode & 0o777).toBe(0o700);
  expect(server.read(paths.caddyfile)).toBe("import labsite.caddy\n");
  expect(server.read(`${paths.caddyfile}.before-setup`)).toBe(debianCaddyfile);
  expect(server.printed()).toContain("The site is live.");

  const before = [configurationOf(server), server.read(paths.deployKey)];
  expect(await server.setUp({}, () => Promise.reject(new Error("There is nothing to confirm.")))).toBe(0);
  expect(server.commands).toEqual([]);
  expect([configurationOf(server), server.read(paths.deployKey)]).toEqual(before);

  appendFileSync(paths.settings, "INQUIRY_RATE_LIMIT=5\n");
  await server.setUp();
  expect(server.commands.filter((line) => line.includes("restart"))).toEqual(["systemctl restart labsite"]);
  server.running.delete("caddy");
  await server.setUp();
  expect(server.commands.filter((line) => line.includes("restart"))).toEqual([
    "systemctl reload-or-restart caddy",
  ]);
});

test("nothing changes before the plan is accepted", async () => {
  const server = fakeServer();
  const refused = server.setUp({ ...usualAnswers, content: server.content }, () =>
    Promise.reject(new Error("No.")),
  );
  await expect(refused).rejects.toThrow("No.");
  expect(server.printed()).toMatch(/Setup will:[^]*Install Debian's[^]*Start the service/);
  expect([server.commands, server.runs, [...filesIn(server.paths.root)]]).toEqual([[], [], []]);
});

test.for([/^apt-get install/, /^npm install/, /^systemctl restart/])(
  "after a failure of %s, the answers are remembered and the next run finishes",
  async (command) => {
    const server = fakeServer();
    server.failsOn = command;
    await expect(server.setUpFirst({ repository: "git@git.example:lab/web.git" })).rejects.toThrow(
      "Setup has stopped.",
    );
    expect(server.running.has("labsite")).toBe(false);
    server.failsOn = undefined;
    expect(await server.setUp()).toBe(0);
    expect([...server.running].toSorted()).toEqual(["caddy", "labsite"]);
    expect(server.read(server.paths.caddySite)).toContain("www.lab.example, lab.example {");
  },
);

test("faulty content never becomes the server's first commit", async () => {
  const server = fakeServer(brokenLink);
  await expect(server.setUpFirst()).rejects.toThrow(/pool\.json:\d+[^]*\/nowhere/);
  expect([server.paths.seed, server.paths.unit].filter(existsSync)).toEqual([]);
});

test("an upgrade builds the live content first, with no rights and no password, and keeps the engine before", async () => {
  const server = fakeServer();
  const { paths } = server;
  await server.setUpFirst();
  await server.age();
  mkdirSync(join(paths.engines, "0.8.0-oldest"));
  appendFileSync(paths.settings, "REPOSITORY_SECRET=s3cret\nVIDEO_URL=https://vimeo.com/1\n");
  expect(await server.setUp()).toBe(0);
  const trial = server.runs.find(({ line }) => line.includes(`--repository ${paths.ownRepository}`));
  expect(trial.line).toMatch(/^as-service node \S+\/engines\/(?!0\.9)/);
  expect(Object.keys(trial.env).toSorted()).toEqual([
    "HOME",
    "OWNER_EMAIL",
    "PATH",
    "SITE_ALIASES",
    "SITE_URL",
    "STAFF_URL",
    "VIDEO_URL",
  ]);
  expect(server.read(paths.unit) + server.read(paths.command)).not.toContain("0.9.0");
  expect(readdirSync(paths.engines).toSorted()).toEqual([
    "0.9.0-earlier",
    expect.stringMatching(/-[\da-f]{12}$/),
  ]);
  expect(readdirSync(paths.data).toSorted()).toEqual(["repository.git", "ssh", "staff"]);
});

test("an engine that refuses the live content leaves the old one running, on every try", async () => {
  const server = fakeServer();
  await server.setUpFirst();
  writeFiles(server.content, brokenLink);
  await server.age();
  const before = configurationOf(server);
  for (const address of ["www.lab.example", "new.example"]) {
    await expect(server.setUp({ address })).rejects.toThrow(/does not accept the live content[^]*\/nowhere/);
    expect(server.commands).toEqual([]);
    expect(configurationOf(server)).toEqual(before);
  }
});

test.for([undefined, { storage: "failing" }])(
  "a service whose health is %j is put back, with Caddy",
  async (health) => {
    const server = fakeServer();
    await server.setUpFirst();
    const before = configurationOf(server);
    server.health = health;
    await expect(server.setUp({ address: "new.example" })).rejects.toThrow("still runs as it did");
    expect(configurationOf(server)).toEqual(before);
    expect(server.commands.slice(-4)).toEqual([
      "systemctl daemon-reload",
      "systemctl reset-failed labsite",
      "systemctl restart labsite",
      "systemctl reload-or-restart caddy",
    ]);
    server.failsOn = /reset-failed/;
    await expect(server.setUp({ address: "new.example" })).rejects.toThrow("could not put everything back");
  },
);

test("somebody else's Caddyfile keeps its sites, and is left as it was if Caddy objects", async () => {
  const server = fakeServer();
  const { paths } = server;
  server.caddyfile = "shop.example {\n\trespond Shop\n}";
  server.failsOn = /^caddy adapt/;
  await expect(server.setUpFirst()).rejects.toThrow("--proxy own");
  expect([server.read(paths.caddyfile), existsSync(paths.caddySite)]).toEqual([server.caddyfile, false]);
  server.failsOn = undefined;
  await server.setUp();
  await server.setUp({ aliases: "none" });
  expect(server.read(paths.caddyfile)).toBe(`${server.caddyfile}\nimport labsite.caddy\n`);
});

test("what is left to do is said: the deploy key, DNS, and why nothing was published", async () => {
  const server = fakeServer();
  Object.assign(server, { failsOn: / publish /, healthOutside: undefined });
  expect(await server.setUpFirst({ repository: "git@github.com:lab/web.git", branch: "live" })).toBe(0);
  expect(server.printed()).toMatch(
    /It broke\.[^]*DNS[^]*github\.com\/lab\/web\/settings\/keys\/new.*write access[^]*ssh-ed25519/,
  );
  expect(server.read(server.paths.unit)).toMatch(/ serve --branch live --site /);
  expect(server.read(server.paths.unit)).not.toContain("github.com");
  expect(await server.setUp({ repository: "https://git.example/lab/web.git" })).toBe(1);
  expect(server.printed()).not.toContain("ssh-ed25519");
});

/** As "In production" and "The daily build" leave it. */
function manualServer(unit = readFileSync(join(projectRoot, "deploy/labsite.service"), "utf8")) {
  const server = fakeServer();
  writeFiles(join(server.paths.root, "srv/labsite/content"), smallSite({ "text/spare.md": "Ours" }));
  writeFiles(server.paths.root, {
    "etc/passwd": `labsite:x:${process.getuid()}:1::/:\n`,
    "etc/systemd/system/labsite.service": unit,
    "etc/systemd/system/labsite-build.timer": "",
    "etc/labsite.env": "# Ours\nSITE_URL=https://lab.example\nINQUIRY_TO=desk@lab.example\n",
    "etc/labsite-build.env":
      "SITE_URL=https://stale.example\nVIDEO_URL=https://youtu.be/abcdefghijk?t=1&x=2\n",
    "srv/labsite/dist/index.html": "Built by hand",
    "var/lib/labsite/inquiries/pending/1.eml": "An inquiry",
  });
  server.running.add("labsite");
  server.webServers = ["nginx"];
  return Object.assign(server, { unit });
}

test("a server that was set up by hand keeps its inquiries, settings, content and proxy", async () => {
  const server = manualServer();
  const { paths } = server;
  const owner = { "owner-email": "owner@lab.example" };
  await expect(server.setUp(owner)).rejects.toThrow(/--proxy.*nginx has the ports/);
  server.health = undefined;
  await expect(server.setUp({ ...owner, proxy: "own" })).rejects.toThrow("did not start");
  expect(server.read(paths.unit)).toBe(server.unit);
  expect(server.commands.at(-1)).toBe("systemctl enable --now labsite-build.timer");

  server.health = { storage: "ok" };
  expect(await server.setUp({ ...owner, proxy: "own" })).toBe(0);
  expect(server.commands).toContain("systemctl disable --now labsite-build.timer");
  expect(server.read(paths.settings)).toMatch(
    /^# Ours\nSITE_URL=https:\/\/lab.example\nINQUIRY_TO=desk@lab.example\n/,
  );
  expect(server.settings().VIDEO_URL).toBe("https://youtu.be/abcdefghijk?t=1&x=2");
  expect(server.read(join(paths.data, "inquiries/pending/1.eml"))).toBe("An inquiry");
  expect(server.read(join(paths.site, "index.html"))).toBe("Built by hand");
  expect(server.read(join(paths.seed, "content/text/spare.md"))).toBe("Ours");
  expect(server.read(`${paths.unit}.before-setup`)).toBe(server.unit);
  expect(existsSync(paths.caddyfile)).toBe(false);
  await server.setUp();
  expect(server.commands).toEqual([]);
});

test("a service that keeps its inquiries elsewhere, or is started in its own way, is not taken over", async () => {
  const server = manualServer("[Service]\nExecStart=node labsite.js serve \\\n  --data /home/web/data\n");
  await expect(server.setUp(usualAnswers)).rejects.toThrow("keeps its inquiries in /home/web/data");
  writeFiles(`${server.paths.unit}.d`, { "override.conf": "[Service]\nExecStart=\nExecStart=other\n" });
  await expect(server.setUp(usualAnswers)).rejects.toThrow("override.conf starts the service in its own way");
  expect(server.commands).toEqual([]);
});
