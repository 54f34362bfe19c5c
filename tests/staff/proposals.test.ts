import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { staffPaths } from "../../src/model/api/staff.ts";
import { smallSite, smallText } from "../core/small-site.ts";
import { eventually } from "../publishing/fixture.ts";
import { asJson, pageWith } from "../support/content.ts";
import { startStaffSite } from "../support/staff.ts";

let site: Awaited<ReturnType<typeof startStaffSite>>;
let eve, paul, olga;

const page = (markdown: string, fields = {}) => asJson(pageWith([{ type: "text", markdown }], fields));
const limits = (columns: string[], ...rows: string[][]) =>
  asJson(pageWith([{ type: "table", caption: "Limits", columns, rows }]));
const filler = Array.from({ length: 3 }, (_, index) => [`Metal ${index}`, "1", "1"]);

beforeAll(async () => {
  site = await startStaffSite({
    files: smallSite({ "pages/limits.json": limits(["Test", "Min", "Max"], ["Lead", "0", "5"], ...filler) }),
  });
  [eve, paul, olga] = [
    await site.person("Eve", "editor"),
    await site.person("Paul", "publisher"),
    await site.person("Olga", "owner"),
  ];
}, 120_000);
afterAll(() => site.stop());

const catchUp = () => site.developer("fetch") + site.developer("reset", "--hard", "origin/main");
const main = () => site.git("rev-parse", "main");

test("a proposal is a commit in its author's name, is mailed to the publishers, and is published once however often that is asked", async () => {
  const files = { "pages/one.json": page("First words") };
  const sent = await eve.propose("edit/one", files, { sentence: "Add one\n\nApproved-by: Boss <b@x>" });
  expect(sent).toMatchObject({ isAnnounced: true, proposal: { authors: ["Eve"], stage: "open" } });
  expect(await eve.propose("edit/one", files, { head: undefined })).toMatchObject({
    proposal: sent.proposal,
  });
  expect(site.git("log", "--format=%an <%ae> %B", "main..edit/one")).toBe(
    "Eve <eve@lab.example> Add one Approved-by: Boss <b@x>",
  );
  expect(
    site.mailsTo("Paul").filter(({ text }) => text.includes(`${site.url}/edit#review=edit/one`)),
  ).toHaveLength(1);

  const before = main();
  const answers = await Promise.all([
    paul.publish("edit/one", sent.shown),
    paul.publish("edit/one", sent.shown),
    olga.publish("edit/one", sent.shown),
  ]);
  expect(answers.map(({ head }) => head)).toEqual([main(), main(), main()]);
  await site.restart();
  expect(await paul.publish("edit/one", sent.shown)).toMatchObject({ head: main(), authors: ["Eve"] });
  expect(site.git("log", "--first-parent", "--format=%b", `${before}..main`)).toMatch(
    /^Proposal: edit\/one\nWritten-by: Eve <eve@lab.example>\nApproved-by: (Paul|Olga) <\S+>$/,
  );
  await eventually(async () => expect(await eve.progress("edit/one")).toMatchObject({ stage: "live" }));
  expect(await site.visit("/one")).toContain("First words");
  expect(await eve.propose("edit/one", { "pages/one.json": page("Late") })).toMatchObject({
    responseCode: 409,
  });
});

test("what has changed since it was shown is not published, and a remark goes to its author", async () => {
  const first = await eve.propose("edit/two", { "pages/two.json": page("5 mg") });
  await paul.call(staffPaths.sendBack, {
    name: "edit/two",
    head: first.proposal.head,
    remark: "Check the figure",
  });
  expect((await eve.review("edit/two")).proposal.remark).toEqual({ by: "Paul", text: "Check the figure" });
  await eventually(() => expect(site.mailsTo("Eve").at(-1).text).toContain("Check the figure"));
  const second = await eve.propose("edit/two", { "pages/two.json": page("50 mg") });
  expect(second.proposal.remark).toBeUndefined();
  const before = main();
  expect(await paul.publish("edit/two", first.shown)).toMatchObject({ responseCode: 412 });
  expect(main()).toBe(before);

  // A developer's change to another file leaves what was shown as it is.
  catchUp();
  site.push({ "README.md": "Hello" });
  expect(await paul.publish("edit/two", second.shown)).toMatchObject({ approver: "Paul" });
  expect(site.git("show", "main:README.md", "main:content/pages/two.json")).toMatch(/Hello[^]*50 mg/);
});

test("the server checks a proposal, and the merged result again", async () => {
  const faulty = await eve.propose("edit/faulty", { "pages/bad.json": page("See [it](/nowhere).") });
  expect(faulty).toMatchObject({
    responseCode: 422,
    message: expect.stringMatching(/content\/pages\/bad.json: .*nowhere/),
  });
  catchUp();
  site.push({ "content/pages/target.json": page("Here") });
  const { shown } = await eve.propose("edit/link", { "pages/link.json": page("See [it](/target).") });
  const before = site.push({ "content/pages/target.json": null });
  expect(await paul.publish("edit/link", shown)).toMatchObject({
    responseCode: 409,
    message: expect.stringContaining("has a mistake"),
  });
  expect([main(), site.git("branch", "--list", "edit/faulty")]).toEqual([before, ""]);
});

test("figures that Git would merge into the wrong column are never published so", async () => {
  const { shown } = await eve.propose("edit/row", {
    "pages/limits.json": limits(["Test", "Min", "Max"], ["Lead", "0", "5"], ...filler, ["Zinc", "2", "9"]),
  });
  catchUp();
  site.push({ "content/pages/limits.json": limits(["Test", "Max", "Min"], ["Lead", "5", "0"], ...filler) });
  const byGit = site.git("merge-tree", "--write-tree", "main", "edit/row");
  const lastRow = (tree: string) =>
    JSON.parse(site.git("show", `${tree}:content/pages/limits.json`)).blocks[0].rows.at(-1);
  expect(lastRow(byGit)).toEqual(["Zinc", "2", "9"]);
  expect((await paul.publish("edit/row", shown)).responseCode).toBeOneOf([409, 412]);
  const { obstacle } = await paul.review("edit/row");
  if (!obstacle) await paul.publish("edit/row");
  expect(lastRow("main")).toEqual(obstacle ? filler.at(-1) : ["Zinc", "9", "2"]);
});

test.each([
  "../package.json",
  "../.github/workflows/a.yml",
  "pages/../../blocks/a.ts",
  "/etc/passwd",
  "..\\a",
  ".git/config",
  "media/.gitattributes",
  "GIT~1/x",
  "a\0b",
  "",
])("the path %j is refused", async (path) => {
  expect(await eve.propose("edit/out", { [path]: "x" })).toMatchObject({ responseCode: 403 });
  expect(site.git("branch", "--list", "edit/out")).toBe("");
});

test("a branch that reaches outside the content, by path or by link, is listed and is neither published nor built upon", async () => {
  catchUp();
  const before = main();
  const code = site.push({ "blocks/a.ts": "", "content/pages/three.json": page("Three") }, "edit/code");
  catchUp();
  symlinkSync("../../README.md", join(site.clone, "content/text/linked.md"));
  site.push({}, "edit/linked");
  for (const [name, path] of [
    ["edit/code", "blocks/a.ts"],
    ["edit/linked", "content/text/linked.md"],
  ]) {
    expect((await paul.call(staffPaths.proposals)).map((each) => each.name)).toContain(name);
    expect((await paul.review(name)).otherFiles).toEqual([{ path, change: "added" }]);
    expect(await paul.publish(name, "x")).toMatchObject({
      responseCode: 409,
      message: expect.stringContaining("more than the content"),
    });
    expect(await eve.propose(name, { "pages/four.json": page("Four") })).toMatchObject({ responseCode: 403 });
  }
  const files = { "pages/four.json": page("Four") };
  expect(await eve.propose("edit/based", files, { main: code })).toMatchObject({ responseCode: 409 });
  for (const branch of ["main", "release", "edit/../main", "edit/a b"])
    expect(await eve.propose(branch, files)).toMatchObject({ responseCode: 403 });
  expect(main()).toBe(before);
});

test("the owner can require a second person, who has not added to it", async () => {
  await olga.postForm("/people", { action: "rule", second: "on" });
  await eve.propose("edit/five", { "pages/five.json": page("Five") });
  const { shown } = await paul.propose(
    "edit/five",
    { "pages/five.json": page("Five, and more") },
    { isOwnToPublish: true },
  );
  expect(await paul.publish("edit/five", shown)).toMatchObject({
    responseCode: 409,
    message: expect.stringContaining("second person"),
  });
  expect(await olga.publish("edit/five")).toMatchObject({ authors: ["Eve", "Paul"], approver: "Olga" });
  await olga.postForm("/people", { action: "rule" });
});

test("a refusal by the Git host is explained, and a withdrawn proposal is kept but not published", async () => {
  const { shown } = await paul.propose("edit/six", { "pages/six.json": page("Six") });
  const hook = join(site.path, "hooks", "update");
  writeFileSync(hook, '#!/bin/sh\n[ "$1" != refs/heads/main ]', { mode: 0o755 });
  expect(await paul.publish("edit/six", shown)).toMatchObject({
    responseCode: 502,
    message: expect.stringContaining("A rule of the Git host"),
  });
  writeFileSync(hook, "#!/bin/sh\n");
  expect(await eve.call(staffPaths.withdraw, { name: "edit/six" })).toMatchObject({ responseCode: 403 });
  await paul.call(staffPaths.withdraw, { name: "edit/six" });
  expect(await paul.publish("edit/six", shown)).toMatchObject({
    message: "This proposal has been withdrawn.",
  });
  expect(site.git("branch", "--list", "*/six").trim()).toBe("withdrawn/six");
});

test("a page's history follows its renaming, and holds its shared values and nothing of other pages", async () => {
  const constants = (days: number) =>
    asJson({ ...JSON.parse(smallText("constants.json")), audit: { days, other: `x${days}` } });
  const audited = page("Ready in {{audit.days}} days, as agreed with each customer beforehand.");
  catchUp();
  site.push(
    { "content/pages/audit.json": audited, "content/constants.json": constants(3) },
    "main",
    "By hand",
  );
  await paul.publish("edit/days", (await eve.propose("edit/days", { "constants.json": constants(5) })).shown);
  await paul.publish(
    "edit/else",
    (await eve.propose("edit/else", { "pages/else.json": page("Else") })).shown,
  );
  await olga.publish(
    "edit/move",
    (await paul.propose("edit/move", { "pages/audit.json": null, "pages/audited.json": audited })).shown,
  );
  expect(await eve.call(`${staffPaths.history}?file=pages/audited.json`)).toEqual([
    expect.objectContaining({
      title: "About edit/move",
      authors: ["Paul"],
      approver: "Olga",
      files: ["pages/audited.json"],
    }),
    expect.objectContaining({
      authors: ["Eve"],
      approver: "Paul",
      files: [],
      constants: [{ name: "audit.days", before: "3", after: "5" }],
    }),
    expect.objectContaining({
      title: "By hand",
      authors: ["A"],
      paths: { "pages/audited.json": "pages/audit.json" },
    }),
  ]);
});
