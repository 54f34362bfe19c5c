import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Remote } from "../../src/build/git/remote.ts";
import { staffPaths } from "../../src/model/api/staff.ts";
import { GitHubApi } from "../../src/staff/proposals/github-api.ts";
import { smallSite } from "../core/small-site.ts";
import { eventually } from "../publishing/fixture.ts";
import { asJson, contentOnDisk, pageWith } from "../support/content.ts";
import { inContent } from "../support/git-repository.ts";
import { Refused } from "../support/github/repository.ts";
import { startGitHub } from "../support/github/stand-in.ts";
import { startStaffSite } from "../support/staff.ts";

const { root, remove } = contentOnDisk({});
let site, github, eve, paul;

const page = (markdown: string, title = "A page") =>
  asJson(pageWith([{ type: "text", markdown }], { title }));
const merging = "put /pulls/{pull_number}/merge";
const setRun = (head: string, conclusion: string | null) =>
  github.runs.set(head, { workflow_id: 1, status: conclusion ? "completed" : "in_progress", conclusion });

beforeAll(async () => {
  github = await startGitHub(root, inContent(smallSite({ "pages/both.json": page("Words") })));
  mkdirSync(join(root, "our-firm"));
  symlinkSync(join(root, "site.git"), join(root, "our-firm/website.git"));
  const env = { REPOSITORY_TOKEN: github.token, REPOSITORY_API_URL: github.url, PUBLISH_POLL_SECONDS: "1" };
  site = await startStaffSite({ repository: join(root, "our-firm/website.git"), env });
  [eve, paul] = [await site.person("Eve", "editor"), await site.person("Paul", "publisher")];
}, 120_000);
afterAll(async () => {
  await site.stop();
  github.stop();
  remove();
});

test.each([
  ["git@github.com:our-firm/web.site.git", "t", "our-firm/web.site"],
  ["https://x:t@GitHub.com/our-firm/website/", undefined, "our-firm/website"],
  ["ssh://git@github.com/our-firm/website", "t", "our-firm/website"],
  ["git@github.com:our-firm/website.git", undefined, undefined],
  ["https://github.com.example.com/our-firm/website.git", "t", undefined],
  ["/srv/our-firm/website.git", "t", undefined],
])("%s with the token %s has its pull requests in %s", (address, token, repository) => {
  expect(GitHubApi.of(new Remote(address, token))?.repository).toBe(repository);
});

test("a proposal is a pull request, waits for its check through a restart, and is merged through GitHub once", async () => {
  const files = { "pages/one.json": page("First words") };
  github.mishaps.set("post /pulls", "lost");
  expect(await eve.propose("edit/one", files)).toMatchObject({ responseCode: 503 });
  const { proposal, shown } = await eve.propose("edit/one", files);
  expect(github.pulls).toEqual([
    expect.objectContaining({
      head: "edit/one",
      body: expect.stringMatching(/#review=edit\/one\)\n\nThe report/),
    }),
  ]);
  await paul.call(staffPaths.sendBack, { name: "1", head: proposal.head, remark: "Sure?" });
  expect(github.comments).toEqual([{ body: "Paul has sent this back:\n\nSure?" }]);

  setRun(proposal.head, null);
  expect(await paul.publish("1", shown)).toMatchObject({ stage: "approved" });
  await site.restart();
  github.mishaps.set(merging, "lost");
  setRun(proposal.head, "success");
  await eventually(async () =>
    expect(await eve.progress("1")).toMatchObject({ stage: "live", authors: ["Eve"], approver: "Paul" }),
  );
  await paul.publish("1", shown);
  expect(github.log.filter((call) => call === merging)).toHaveLength(1);
  expect(await site.visit("/one")).toContain("First words");
  expect(site.server().output()).not.toContain(github.token);
});

test("a pull request made by hand is listed, a failed check or a rule stops it in plain words, and it can be squashed", async () => {
  github.push({ "content/pages/two.json": page("By hand") }, "by-hand");
  const { number, head } = github.calls["post /pulls"]({
    body: { title: "Two", head: "by-hand", base: "main", body: null },
  });
  const name = String(number);
  setRun(head.sha, null);
  expect((await eve.call(staffPaths.proposals))[0]).toMatchObject({ name, title: "Two", check: "running" });
  await paul.publish(name);
  setRun(head.sha, "failure");
  await eventually(async () =>
    expect(await paul.progress(name)).toMatchObject({
      stage: "open",
      trouble: expect.stringContaining("check on GitHub has failed"),
    }),
  );
  await eventually(() => expect(site.mailsTo("Paul").at(-1).subject).toBe("Not published: Two"));

  setRun(head.sha, "success");
  github.mishaps.set(
    merging,
    new Refused(405, "At least 1 approving review is required by reviewers with write access."),
  );
  expect((await paul.publish(name)).message).toMatch(/^A rule of the repository wants an approval on GitHub/);
  github.mishaps.set(merging, new Refused(405, "Merge commits are not allowed on this repository."));
  expect(await paul.publish(name)).toMatchObject({ title: "Two", authors: ["A"], approver: "Paul" });
  expect(github.git("log", "-1", "--format=%P", "main")).not.toContain(" ");
});

test("where main has changed the same file, GitHub is given the very result that was shown", async () => {
  const { proposal } = await eve.propose("edit/both", { "pages/both.json": page("New words") });
  github.push({ "content/pages/both.json": page("Words", "New title") });
  const { after } = await paul.review(proposal.name);
  await paul.publish(proposal.name);
  await eventually(async () =>
    expect(await paul.progress(proposal.name)).toMatchObject({ stage: "live", authors: ["Eve"] }),
  );
  expect(github.git("rev-parse", "main^{tree}", "edit/both^{tree}")).toBe(`${after}\n${after}`);
  expect(github.git("show", "main:content/pages/both.json")).toMatch(/New title[^]*New words/);
});

test("every call fits GitHub's description of its API", () => {
  expect(github.log.length).toBeGreaterThan(0);
  expect(github.faults).toEqual([]);
});
