import { existsSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createRepository } from "../../../src/build/git/own-repository.ts";
import { UsageError } from "../../../src/cli/command.ts";
import { gatherAnswers } from "../../../src/cli/setup/answers.ts";
import { askerOf } from "../../../src/cli/setup/asker.ts";
import { editEnvironment, parseEnvironment } from "../../../src/cli/setup/environment-file.ts";
import { folderMachine } from "../../../src/cli/setup/folder-machine.ts";
import { assertNodeSuits } from "../../../src/cli/setup/node-version.ts";
import { listenersIn, pollHealth } from "../../../src/cli/setup/real-machine.ts";
import { mailServer, serve } from "../../server/fixture.ts";
import { labsite } from "../../support/cli.ts";
import { writeFiles } from "../../support/content.ts";
import { gitIn } from "../../support/git.ts";
import { fakeServer, usualAnswers } from "./fake-server.ts";

const earlierAnswers =
  "SITE_URL=https://www.lab.example\nSITE_ALIASES=lab.example\nSTAFF_URL=https://staff.lab.example\nOWNER_EMAIL=owner@lab.example\n";

/** Only gathers the answers, so the hosts that they name are never called. */
function answering(settings?: string) {
  const { paths, content, secretFile } = fakeServer();
  if (settings) writeFiles(paths.root, { "etc/labsite.env": settings });
  const answer = (flags: Record<string, string> = {}) =>
    gatherAnswers(askerOf({ content, ...flags }, "never"), folderMachine(paths.root));
  return { answer, secretFile, paths, content };
}

test.for([
  ["https://WWW.Lab.example/", "https://www.lab.example", "lab.example"],
  ["lab.example", "https://lab.example", "www.lab.example"],
  ["labé.example", "https://xn--lab-dma.example", "www.xn--lab-dma.example"],
])("the address %s is %s, with the twin %s", async ([address, SITE_URL, SITE_ALIASES]) => {
  const { environment } = await answering().answer({ ...usualAnswers, address });
  expect(environment).toMatchObject({ SITE_URL, SITE_ALIASES });
});

test("after a move, the earlier addresses lead to the new one", async () => {
  const { environment } = await answering(earlierAnswers).answer({ address: "new.example" });
  expect(environment.SITE_ALIASES).toBe("www.new.example,www.lab.example,lab.example");
});

test.for([
  ["address", "lab.example/site"],
  ["address", "192.0.2.1"],
  ["address", "localhost"],
  ["address", "*.lab.example"],
  ["aliases", "lab.example {"],
  ["owner-email", "owner"],
  ["repository", "https://me:s3cret@git.example/web.git"],
  ["repository", "--upload-pack=x:y"],
  ["repository", "website"],
  ["branch", "a b"],
  ["mail-host", "smtp://mail.example"],
  ["mail-port", "70000"],
  ["mail-user", "me\nPORT=1"],
  ["mail-password-file", "s3cret"],
  ["mail-to", "desk@lab.example, desk"],
  ["proxy", "nginx"],
])("--%s %j is a wrong call, which shows no secret", async ([flag, value]) => {
  const { answer, secretFile } = answering();
  const mail = { "mail-host": "mail.example", "mail-user": "me", "mail-password-file": secretFile("x") };
  const error = await answer({ ...usualAnswers, ...mail, repository: "/srv/web.git", [flag]: value }).catch(
    (each) => each,
  );
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(new RegExp(`^--${flag}`));
  expect(error.message).not.toContain("s3cret");
});

test("OAuth and whatever else was written by hand stay as they are", async () => {
  const byHand = `${earlierAnswers}# Ends in May
SMTP_URL='smtp://web%40lab.example@smtp.office365.com?name=lab.example'
SMTP_OAUTH_TENANT=lab.example
SMTP_OAUTH_CLIENT_ID = id
SMTP_OAUTH_CLIENT_SECRET=a~b#c
`;
  const { answer } = answering(byHand);
  expect((await answer()).settingsText).toBe(byHand);
  expect((await answer({ "mail-port": "465" })).environment.SMTP_URL).toBe(
    "smtps://web%40lab.example@smtp.office365.com:465?name=lab.example",
  );
});

test("a wrong setting is reported in the server's own words", async () => {
  await expect(answering(`${earlierAnswers}INQUIRY_RATE_LIMIT=many\n`).answer()).rejects.toThrow(
    /INQUIRY_RATE_LIMIT takes a whole number[^]*labsite\.env/,
  );
});

test("a secret is remembered for its own host alone", async () => {
  const { answer } = answering(
    `${earlierAnswers}SMTP_URL=smtp://me:p%40ss@mail.example\nREPOSITORY_URL=https://me:t%2Fk@git.example/a.git\n`,
  );
  expect((await answer({ "mail-port": "465" })).environment).toMatchObject({
    SMTP_URL: "smtps://me:p%40ss@mail.example:465",
    REPOSITORY_URL: "https://me@git.example/a.git",
    REPOSITORY_TOKEN: "t/k",
  });
  await expect(answer({ "mail-host": "other.example" })).rejects.toThrow("give --mail-password-file");
  expect((await answer({ repository: "https://other.example/a.git" })).settingsText).not.toMatch(
    /TOKEN|t%2Fk/,
  );
});

test("there is no way back to the server's own repository once it has moved", async () => {
  const { answer, paths, content } = answering(earlierAnswers);
  await createRepository(paths.ownRepository, { content });
  expect(await answer()).toMatchObject({ content: undefined });
  gitIn(paths.ownRepository)("config", "remote.origin.url", "git@git.example:web.git");
  expect((await answer()).environment.REPOSITORY_URL).toBe("git@git.example:web.git");
  await expect(answer({ repository: "none" })).rejects.toThrow("has moved to git@git.example:web.git");
});

test("the mail is tried with the password as typed, and a failure is explained without the settings' names", async () => {
  const login = { user: "web@lab.example", password: ` p@ss/w#"$rd%\\'` };
  const smtp = await mailServer({ login });
  const server = fakeServer();
  const mail = { "mail-host": "127.0.0.1", "mail-port": new URL(smtp.url).port, "mail-user": login.user };
  expect(await server.setUpFirst({ ...mail, "mail-password-file": server.secretFile("wr0ng") })).toBe(1);
  expect(server.printed()).toContain("The login was refused. Check the user and the password.");
  expect(server.printed()).not.toMatch(/wr0ng|SMTP_URL/);
  expect(server.running).toContain("labsite");

  expect(await server.setUp({ "mail-password-file": server.secretFile(login.password) })).toBe(0);
  expect(smtp.messages).toMatchObject([
    { from: login.user, to: ["owner@lab.example"], greeting: "www.lab.example" },
  ]);
  const { root } = server.paths;
  expect(await labsite(["setup", "--root", root, "--run", "test-mail"])).toMatchObject({ status: 0 });
  expect(smtp.messages).toHaveLength(2);
});

test("with no terminal, a missing answer or a missing --yes is a wrong call that writes nothing", async () => {
  const { paths, content } = fakeServer();
  const root = join(paths.root, "new");
  const args = ["setup", "--root", root, "--content", content];
  for (const [flag, value] of [...Object.entries(usualAnswers), ["yes"]]) {
    expect(await labsite(args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`so give --${flag}`),
    });
    args.push(`--${flag}=${value}`);
  }
  expect(existsSync(root)).toBe(false);
  expect(() => folderMachine("/tmp/..")).toThrow("other than /");
});

test("settings are read as systemd reads them", () => {
  const text = `# A=1\n;B=2\n C = two words \r\nD="a \\"b\\" \\$c \\n"\nE='x\nF=\\y'\nG=it's #1\nH=one\\\ntwo\nI=\nC2=1\nC2=2`;
  expect(parseEnvironment(text)).toEqual({
    C: "two words",
    D: 'a "b" $c \\n',
    E: "x\nF=\\y",
    G: "it's #1",
    H: "onetwo",
    I: "",
    C2: "2",
  });
  fc.assert(
    fc.property(fc.string(), (value) => {
      const { H: _removed, ...others } = parseEnvironment(text);
      const changes = { C2: value, NEW: value };
      expect(parseEnvironment(editEnvironment(text, { ...changes, H: undefined }))).toEqual({
        ...others,
        ...changes,
      });
    }),
  );
});

test("the server's Node, its web servers and its health are recognised", async () => {
  expect(() => assertNodeSuits("v18.19.0")).toThrow("Debian 12's is too old");
  expect(() => assertNodeSuits(undefined)).toThrow("has none");
  expect(() => assertNodeSuits("v20.19.2")).not.toThrow();
  const listing = 'LISTEN 0 511 0.0.0.0:80 0.0.0.0:* users:(("nginx",pid=7,fd=5),("nginx",pid=6,fd=5))';
  expect(listenersIn(listing)).toEqual(["nginx"]);
  const { url } = await serve();
  expect(await pollHealth(url, 60)).toMatchObject({ storage: "ok" });
  expect(await pollHealth(`${url}/api`, 0)).toBeUndefined();
});

test("staff get an address of their own, unless it is declined, which is remembered", async () => {
  const { answer } = answering(earlierAnswers);
  await expect(answer({ "staff-address": "lab.example" })).rejects.toThrow("serves nothing else");
  const { settingsText } = await answer({ "staff-address": "none" });
  expect((await answering(settingsText).answer()).settings.staffUrl).toBeUndefined();
});
