import { frozenContent, frozenText } from "../support/content.ts";
import { Refused } from "../support/github/repository.ts";
import { onlyPages } from "../support/only-pages.ts";
import { portrait } from "../support/rebranded.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/editor.ts";
import { expectFault } from "./support/test.ts";

const expectAccessibleEditor = (page) => expectAccessible(page, "html", ["frame-tested"]);
const air = "content/pages/air.json";
const site = onlyPages(["/air", "/iso", "/privacy_policy"]);
const failedCall = /api\.github\.com/;

test("signing in is guided, each refusal is explained, and the token is stored nowhere", async ({
  onGitHub,
  page,
  faults,
}) => {
  const { github, siteUrl, signIn, ready, checked } = await onGitHub(site);
  const withToken = [];
  page.on(
    "request",
    (request) =>
      JSON.stringify([request.url(), request.headers(), request.postData()]).includes("github_pat") &&
      withToken.push(request.url()),
  );
  await page.goto(`${siteUrl}/edit`);
  const { searchParams } = new URL(await page.getByRole("link", { name: "new token" }).getAttribute("href"));
  expect(Object.fromEntries(searchParams)).toMatchObject({
    target_name: "our-firm",
    contents: "write",
    pull_requests: "write",
    actions: "read",
  });
  await expect(page.getByLabel("Token", { exact: true })).toHaveAttribute("autocomplete", "current-password");
  await expectAccessibleEditor(page);
  const refusals = [
    [new Refused(401, "Bad credentials"), "It has expired"],
    [new Refused(404, "Not Found"), "does not let this token see"],
    [new Refused(403, "Resource not accessible by personal access token"), "The token may not"],
    [
      new Refused(403, "API rate limit exceeded", {
        "x-ratelimit-remaining": "0",
        "x-ratelimit-reset": `${Math.round(Date.now() / 1000) + 3000}`,
      }),
      /Try again in \d\d minutes/,
    ],
    [
      new Refused(403, "Resource protected by organization SAML enforcement"),
      "approved for your organisation",
    ],
    [new Refused(502, "Server Error"), "a fault of its own"],
    ["lost", "cannot be reached"],
  ];
  for (const [mishap, words] of refusals) {
    github.mishaps.set("get ", mishap);
    await signIn();
    await expect(page.getByRole("alert")).toContainText(words);
    await expectFault(faults, failedCall);
  }
  github.log.length = 0;
  await signIn();
  await ready();
  await checked();
  expect(github.log.length).toBeLessThan(Object.keys(frozenContent(site)).length + 6);
  expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).not.toContain("github_pat");
  expect(
    await page.evaluate(() => JSON.stringify(sessionStorage) + document.documentElement.outerHTML),
  ).not.toContain("github_pat");
  expect(new Set(withToken.map((url) => new URL(url).host))).toEqual(new Set(["api.github.com"]));

  github.push({ "schemas/page.schema.json": '{ "properties": { "hologram": {} } }' });
  github.log.length = 0;
  await page.reload();
  await signIn();
  await expect(page.getByRole("alert")).toContainText("This editor is older than the site");
  expect(github.log).toHaveLength(5);

  await page.goto(siteUrl);
  const [opened] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open("/edit"))]);
  await expect(opened.getByRole("alert")).toContainText("does not run when another page has opened it");
});

test("unsent work outlasts everything, and retries make one commit and one pull request", async ({
  onGitHub,
  page,
  faults,
  context,
}) => {
  const editor = await onGitHub(site);
  const { github, dialog } = editor;
  await editor.start();
  const main = github.git("rev-parse", "main");
  await editor.open("Pages", "Air");
  await editor.upload(editor.button("Upload"), "bench.jpg", await portrait(300, 200, 50, 50));
  await expect(editor.panel).toContainText("bench.jpg");
  await editor.fill({ Title: "" });
  await page.getByRole("button", { name: "Propose", exact: true }).click();
  await expect(dialog).toContainText("nothing can be proposed");
  await editor.press("Show the mistakes", dialog);
  await editor.press("“Title” is empty");
  await editor.fill({ Title: "Clean air" });
  await editor.checked();

  // The site's own button for clearing what it has stored.
  await page.goto(`${editor.siteUrl}/pool`);
  await page.locator("html[data-ready]").waitFor();
  await context.route("**/assets/pages/**", (route) => route.abort());
  await page.locator(".brand").first().click();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: /Clear/ }).click()]);
  await expectFault(faults, /assets\/pages/);
  await editor.start();

  github.token = "github_pat_second";
  github.mishaps.set("post /git/refs", "lost");
  await page.getByRole("button", { name: "Propose", exact: true }).click();
  await expect(dialog).toContainText("Your token has expired");
  await editor.signIn();
  await expect(dialog.locator("ins").first()).toHaveText("Clean air");
  await expectAccessibleEditor(page);
  await editor.submit("Send the proposal", { "What did you change?": "Rename the air page" });
  await expect(dialog.getByRole("alert")).toContainText("cannot be reached");
  await editor.start();
  github.mishaps.set("post /pulls", "lost");
  await editor.propose("Rename the air page");
  await expect(dialog.getByRole("alert")).toContainText("cannot be reached");
  await page.keyboard.press("Enter");
  await editor.sent();
  await expectFault(faults, failedCall);

  const [{ head, body }] = github.pulls;
  expect([
    github.pulls.length,
    github.git("rev-parse", "main"),
    github.git("rev-list", "--count", `main..${head}`),
  ]).toEqual([1, main, "1"]);
  expect(github.git("branch", "--format=%(refname:short)")).toBe(`${head}\nmain`);
  expect(github.git("diff", "--name-status", "main", head)).toBe(`A\tcontent/media/bench.jpg\nM\t${air}`);
  expect(body).toContain("+ Clean air");
});

test("a proposal is listed, reviewed and continued, and others' changes merge", async ({
  onGitHub,
  page,
  context,
}) => {
  const editor = await onGitHub(site);
  const { github, dialog, panel } = editor;
  await editor.start();
  await editor.open("Pages", "Air");
  await editor.fill({ Heading: "My heading" });
  const published = frozenText("pages/air.json").replace('"title": "Air"', '"title": "Their air"');
  github.push({ [air]: published });
  await editor.propose("Reword the heading");
  await editor.sent();
  const [{ head, body }] = github.pulls;
  const withHeading = (text: string, heading: string) =>
    text.replace(/(?<="heading": ").*(?=")/, heading).trimEnd();
  expect(github.git("show", `${head}:${air}`)).toBe(withHeading(published, "My heading"));
  await editor.press("Start a new change", page.locator(".banner"));

  github.runs.set(github.git("rev-parse", head), { status: "completed", conclusion: "success" });
  await editor.section("Proposals");
  await expect(panel.getByRole("listitem", { name: "Reword the heading" })).toContainText("Check passed");
  await expectAccessibleEditor(page);

  const reviewer = await context.newPage();
  await reviewer.goto(/\((http.*?)\)/.exec(body)[1]);
  await editor.signIn(reviewer);
  await expect(reviewer.frameLocator('[title="After"]').locator("h1")).toHaveText("My heading");
  await expect(reviewer.frameLocator('[title="Before"]').locator("h1")).toHaveText(
    JSON.parse(published).heading,
  );
  await expectAccessibleEditor(reviewer);
  await reviewer.close();

  github.push({ [air]: withHeading(published, "Their heading"), "README.md": "Theirs" });
  await editor.press("Continue");
  await dialog.getByRole("radio", { name: "Yours My heading" }).check();
  await editor.submit("Keep these");
  await expect(page.getByText("Further changes go into")).toBeVisible();
  await editor.open("Pages", "Their air");
  await editor.fill({ Description: "Continued." });
  github.push({ "content/text/privacy.md": "A colleague's addition." }, head);
  await editor.propose("Reword the description");
  await editor.sent();
  github.merge(1);
  expect(github.pulls).toHaveLength(1);
  expect(JSON.parse(github.git("show", `main:${air}`))).toMatchObject({
    title: "Their air",
    heading: "My heading",
    description: "Continued.",
  });
  expect(["README.md", "content/text/privacy.md"].map((path) => github.git("show", `main:${path}`))).toEqual([
    "Theirs",
    "A colleague's addition.",
  ]);
});

test("nothing in a proposal can run in the editor", async ({ onGitHub, page, context }) => {
  const editor = await onGitHub(site);
  const { github, panel, frame } = editor;
  const run = "console.error('ran')";
  const markup = `<img src=x onerror="${run}">`;
  const hostile = JSON.parse(frozenText("pages/air.json"));
  Object.assign(hostile, {
    title: markup,
    picture: "media/a.svg",
    blocks: [{ type: "text", markdown: `${markup} [Press](javascript:${run})` }],
  });
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="${run}"><script>${run}</script></svg>`;
  github.push(
    { [air]: JSON.stringify(hostile), "content/media/a.svg": drawing, "content/media/b.png": drawing },
    "hostile",
  );
  github.push({ "bin/run.js": run }, "code");
  for (const head of ["hostile", "code"])
    github.calls["post /pulls"]({ body: { title: markup + head, head, base: "main", body: null } });
  await editor.start();
  await editor.section("Proposals");
  await editor.press("Continue", panel.getByRole("listitem", { name: "code" }));
  await expect(editor.dialog).toContainText("changes more than the content");
  await page.keyboard.press("Escape");
  await editor.press("Withdraw", panel.getByRole("listitem", { name: "code" }));
  await editor.submit("Withdraw");
  await expect(panel.getByRole("listitem")).toHaveCount(1);
  await editor.press("Continue");
  await expect(page.getByText("Further changes go into")).toContainText(markup);
  await editor.open("Pages", "<img", "Text");
  await editor.field("Text").getByText("Press").click();
  await expect(panel).toContainText("is unsafe");
  await expect(frame.locator("[href^=javascript]")).toHaveCount(0);

  // A picture that is opened by itself has a page of its own, where a script would be free.
  await editor.open("Files");
  for (const name of ["a.svg", "b.png"]) {
    const address = await panel
      .getByRole("listitem")
      .filter({ has: page.getByText(name, { exact: true }) })
      .locator("img")
      .getAttribute("src");
    const alone = await context.newPage();
    await alone.addInitScript(() => (console.error = () => (window.hasRun = true)));
    await alone.goto(address);
    expect(await alone.evaluate(() => Boolean(window.hasRun) && origin !== "null")).toBe(false);
    await alone.close();
  }
  expect(github.pulls.map(({ state }) => state)).toEqual(["open", "closed"]);
});
