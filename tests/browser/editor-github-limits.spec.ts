// The ways in which GitHub itself gets in the way.
import { smallSite, smallText } from "../core/small-site.ts";
import { minuteLimitMessage } from "../support/github/minute-limits.ts";
import { Refused } from "../support/github/repository.ts";
import { onlyPages } from "../support/only-pages.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/editor.ts";
import { expectFault } from "./support/test.ts";

const site = onlyPages(["/air"]);
const failedCall = /api\.github\.com/;

test("a token that awaits approval, a file that is too large and a pause are each explained", async ({
  onGitHub,
  page,
  faults,
}) => {
  const editor = await onGitHub(site);
  const { github, dialog } = editor;
  await page.clock.install();
  github.isApproved = false;
  await page.goto(`${editor.siteUrl}/edit`);
  await expect(page.getByRole("main")).toContainText(
    /Contents and Pull requests as “Read and write”, and Actions as “Read-only”.*collaborator.*every repository/,
  );
  await editor.signIn();
  await expect(page.getByRole("alert")).toContainText("may be waiting for approval");
  github.isPublic = true;
  await editor.signIn();
  await editor.ready();

  await editor.open("Files");
  await editor.panel
    .locator("[type=file]")
    .first()
    .evaluate((input: HTMLInputElement) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([new Uint8Array(42_000_000)], "scan.pdf"));
      input.files = chosen.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    });
  await expect(dialog).toContainText("scan.pdf has 42 MB, and the limit is 35 MB.");
  await page.keyboard.press("Escape");

  await editor.open("Pages", "Air");
  await editor.fill({ Heading: "My heading" });
  await editor.propose("Reword the heading");
  await expect(dialog.getByRole("alert")).toContainText(/“Contents: Read and write”.*waiting for approval/);
  github.isApproved = true;
  github.mishaps.set("post /pulls", new Refused(403, minuteLimitMessage, { "Retry-After": "100" }));
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("status")).toContainText("goes on by itself");
  await page.clock.fastForward(61_000);
  expect(github.pulls).toHaveLength(0);
  await page.clock.fastForward(40_000);
  await editor.sent();
  await expectFault(faults, failedCall);
});

test("a renamed repository keeps its proposals and unsent work, also once site.json has the new name", async ({
  onGitHub,
  ownSite,
  page,
}) => {
  const naming = (repository: string) => ({
    "site.json": { ...JSON.parse(smallText("site.json")), editor: { repository } },
  });
  const editor = await onGitHub(site);
  const { github } = editor;
  const host = await ownSite({
    content: smallSite(),
    files: naming(github.identity.full_name),
    byCommand: true,
  });
  async function openEditor() {
    await page.goto(`${host.url}/edit`);
    await editor.signIn();
    await editor.ready();
  }
  await openEditor();
  await editor.open("Pages", "Air");
  await editor.fill({ Heading: "My heading" });
  await editor.propose("Reword the heading");
  await editor.sent();

  github.identity.full_name = "new-firm/site";
  await openEditor();
  await editor.press("Start a new change", page.locator(".banner"));
  await editor.section("Proposals");
  await expect(editor.panel.getByRole("link", { name: "Number 1" })).toHaveAttribute(
    "href",
    /new-firm\/site\/pull/,
  );
  await editor.press("Continue");
  await expect(page.getByText("Further changes go into")).toBeVisible();
  await editor.open("Pages", "Air");
  await editor.fill({ Description: "Continued." });
  await editor.checked();

  await host.deploy(naming("new-firm/site"));
  await openEditor();
  await editor.propose("Reword the description");
  await editor.sent();
  expect(github.pulls).toHaveLength(1);
  expect(JSON.parse(github.git("show", `${github.pulls[0].head}:content/pages/air.json`))).toMatchObject({
    heading: "My heading",
    description: "Continued.",
  });
});

test("changes outside the content are shown first, also behind 300 other files, and are never undone", async ({
  onGitHub,
  page,
}) => {
  const editor = await onGitHub(site);
  const { github, dialog } = editor;
  const padding = Array.from({ length: 300 }, (_, index) => [`content/media/${index}.txt`, "Padding"]);
  github.push({ ".github/workflows/pages.yml": "on: push" }, "workflow");
  github.push({ ...Object.fromEntries(padding), "src/run.js": "", "content/pages/air.json": "{" }, "hidden");
  for (const head of ["workflow", "hidden"])
    github.calls["post /pulls"]({ body: { title: head, head, base: "main", body: null } });

  await page.goto(`${editor.siteUrl}/edit#review=1`);
  await editor.signIn();
  const first = page.locator(".review h2 + *").first();
  await expect(first).toContainText(/1 file outside the content.*workflows\/pages\.yml \(added\)/);
  await expect(page.getByRole("region", { name: "What changes" })).toHaveText(
    "The content itself changes no page.",
  );
  await expectAccessible(page);
  await page.goto(`${editor.siteUrl}/edit#review=2`);
  await expect(first).toContainText("src/run.js (added)");
  await expect(page.getByText("This proposal has a mistake")).toBeVisible();

  await page.getByRole("link", { name: "Go to the editor" }).click();
  await editor.ready();
  await editor.section("Proposals");
  await editor.press("Continue", editor.panel.getByRole("listitem", { name: "hidden" }));
  await expect(dialog).toContainText("changes more than the content");
  await page.keyboard.press("Escape");

  await editor.open("Pages", "Air");
  await editor.fill({ Heading: "My heading" });
  await editor.propose("Reword the heading");
  await editor.sent();
  github.push({ "blocks/new.tsx": "A developer's" }, github.pulls[2].head);
  await editor.fill({ Heading: "Another heading" });
  await editor.propose("Reword it again");
  await expect(dialog.getByRole("alert")).toContainText("sending would undo that");
});
