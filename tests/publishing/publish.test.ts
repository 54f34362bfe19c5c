import { execFile } from "node:child_process";
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { smallSite, smallText } from "../core/small-site.ts";
import { filesIn } from "../support/build.ts";
import { labsite } from "../support/cli.ts";
import { writeFiles } from "../support/content.ts";
import { environmentWith, labsiteBin, withFaultyDisk } from "../support/serve.ts";
import { mistake, published, siteInGit, welcoming } from "./fixture.ts";

const failure = (words: string | RegExp) => ({ status: 1, stderr: expect.stringMatching(words) });
const nothingToDo = { status: 0, stdout: "", stderr: "" };

test("publishes a branch, builds again only for a reason, and keeps the files of others", async () => {
  const { root, site, first, home, publish, push, path } = siteInGit();
  writeFiles(join(root, "content"), smallSite());
  await labsite(["build"], { cwd: root });
  writeFiles(site, { ".well-known/proof": "Ours" });

  expect(await publish()).toEqual(published);
  expect(JSON.parse(readFileSync(join(site, "assets/data/commit.json"), "utf8"))).toEqual({ commit: first });
  expect(await publish()).toEqual(nothingToDo);
  expect(await publish({ SITE_URL: "https://www.example.com" })).toEqual(published);
  expect(home()).toContain("https://www.example.com/home");

  push(welcoming("Staging"), "staging");
  expect(await publish({}, ["--repository", path, "--branch", "staging"])).toEqual(published);
  expect(home()).toContain("Staging");
  expect(readFileSync(join(site, ".well-known/proof"), "utf8")).toBe("Ours");
  expect(readdirSync(join(root, ".dist-builds"))).toHaveLength(3);
});

test("a mistake, a lost branch, a link for a folder and a lost repository each leave the site as it was", async () => {
  const { root, site, clone, first, home, publish, push, git, developer } = siteInGit();
  await publish();
  const before = filesIn(site);

  push(mistake, "main", "Add a page");
  const refusal = await publish();
  expect(refusal).toMatchObject(failure(/^The newest content has a mistake\.\n.*“Add a page” by A/));
  expect(refusal.stderr).toMatch(/^content\/pages\/broken.json:1:\d+ error: .*comma/m);
  expect(refusal.stderr).toContain(`Visitors still get the site as of ${first.slice(0, 7)}.`);
  expect(await publish()).toEqual(refusal);

  writeFiles(join(root, "private"), smallSite());
  rmSync(join(clone, "content"), { recursive: true });
  symlinkSync(join(root, "private"), join(clone, "content"));
  push({});
  expect(await publish()).toMatchObject(failure('no folder called "content"'));
  git("update-ref", "-d", "refs/heads/main");
  expect(await publish()).toMatchObject(failure("has no branch called main"));
  expect(await publish({}, ["--repository", join(root, "gone")])).toMatchObject(
    failure("not at its address"),
  );
  expect(filesIn(site)).toEqual(before);

  // A forced push, with a history that shares nothing with the live commit.
  developer("reset", "--hard", first);
  developer("checkout", "--orphan", "afresh");
  push(welcoming("Afresh"));
  expect(await publish()).toEqual(published);
  expect(home()).toContain("Afresh");
});

test("a notice stays out of the pages until its day by the site's clock, which comes even if the branch is faulty", async () => {
  const notices = [{ text: "Closed for the storm.", from: "2031-03-02", until: "2031-03-02" }];
  const { root, site, home, publish, push } = siteInGit({
    "site.json": { ...JSON.parse(smallText("site.json")), notices },
  });
  const CLOCK_FILE = join(root, "clock");
  function publishAt(moment: string, args?: string[]) {
    writeFileSync(CLOCK_FILE, moment);
    const NODE_OPTIONS = `--import ${new URL("../support/shifted-clock.js", import.meta.url).href}`;
    return publish({ CLOCK_FILE, NODE_OPTIONS }, args);
  }
  await publishAt("2031-03-01T10:00+01:00");
  expect([...filesIn(site)].filter(([, bytes]) => bytes.includes("the storm"))).toEqual([]);
  expect(await publishAt("2031-03-01T23:50+01:00")).toEqual(nothingToDo);
  push(mistake);
  expect(await publishAt("2031-03-02T00:00:01+01:00")).toMatchObject(failure("has a mistake"));
  expect(home()).toContain("Closed for the storm.");
  await publishAt("2031-03-03T00:00:01+01:00", ["--repository", join(root, "gone")]);
  expect(home()).not.toContain("the storm");
});

test("a full disk leaves the site up and nothing behind, and the commit goes live once there is room", async () => {
  const { root, site, data, path, home, publish, push } = siteInGit();
  await publish();
  const before = filesIn(site);
  push(welcoming("Roomy"));
  // A limit on file size stops a write as a full disk does, and needs no privileges.
  for (const blocks of [0, 100]) {
    const command = [process.execPath, labsiteBin, "publish", "--repository", path];
    const limited = ["-c", `trap "" XFSZ; ulimit -f ${blocks} && exec "$@"`, "sh", ...command];
    await expect(
      promisify(execFile)("sh", limited, { cwd: root, env: environmentWith() }),
    ).rejects.toMatchObject({
      stderr: expect.stringMatching(/^The server's disk is full\./),
    });
  }
  const nearlyFull = withFaultyDisk({ DISK_FOLDER: data, DISK_BYTES: "500000" });
  expect(await publish(nearlyFull)).toMatchObject(failure(/^The server's disk is full\./));
  expect(filesIn(site)).toEqual(before);
  expect(readdirSync(join(root, ".dist-builds"))).toHaveLength(2);
  expect(await publish()).toEqual(published);
  expect(home()).toContain("Roomy");
});

test("SIGKILL at each step of the swap, Git's stale locks and a damaged mirror stop no later commit", async () => {
  const { site, data, home, publish, push } = siteInGit();
  await publish();
  const before = filesIn(site);
  push(welcoming("Later"));
  for (const KILL_AT_RENAME_TO of ["/home.html", "/dist"]) {
    expect((await publish(withFaultyDisk({ KILL_AT_RENAME_TO }))).status).toBeNull();
    expect(filesIn(site)).toEqual(before);
  }
  const mirror = join(data, "publishing/mirror.git");
  writeFiles(mirror, { "refs/heads/fetched.lock": "", "refs/heads/live.lock": "", "config.lock": "" });
  const last = push(welcoming("Last"));
  expect(await publish()).toEqual(published);
  expect(home()).toContain("Last");

  const object = join(mirror, "objects", last.slice(0, 2), last.slice(2));
  rmSync(object);
  writeFileSync(object, "");
  push(welcoming("Mended"));
  await publish();
  expect((await publish()).status).toBe(0);
  expect(home()).toContain("Mended");
});

test("a kill in the one swap that has two steps, from a plain folder, is finished by the next run", async () => {
  const { root, site, home, publish } = siteInGit();
  writeFiles(site, { ".htaccess": "Ours" });
  await publish(withFaultyDisk({ KILL_AT_RENAME_TO: "/dist" }));
  await publish({}, ["--repository", join(root, "gone")]);
  expect([home().includes("Welcome"), existsSync(join(site, ".htaccess"))]).toEqual([true, true]);
});

test("of three runs at once one builds, and the others wait and find nothing to do", async () => {
  const { publish } = siteInGit();
  const all = await Promise.all([publish(), publish(), publish()]);
  expect(all.toSorted((a, b) => b.stdout.length - a.stdout.length)).toEqual([
    published,
    nothingToDo,
    nothingToDo,
  ]);
});

test("a link that somebody else made stays, and a folder of other things is refused", async () => {
  const { root, site, path, home, publish } = siteInGit();
  writeFiles(root, { "www/site/.keep": "", "notes/plan.txt": "A plan" });
  symlinkSync("www/site", site);
  expect(await publish()).toEqual(published);
  expect([lstatSync(join(root, "www/site")).isSymbolicLink(), home().includes("Welcome")]).toEqual([
    true,
    true,
  ]);
  expect(await publish({}, ["--repository", path, "--out", "notes"])).toMatchObject(
    failure("no build wrote"),
  );
  expect(await publish({}, ["--repository", path, "--data", "dist/data"])).toMatchObject({ status: 2 });
  expect(await publish({}, [])).toMatchObject({ status: 2, stderr: expect.stringContaining("--repository") });
});
