import { frozenContent, frozenText } from "../support/content.ts";
import { inFrenchToo } from "../support/editing.ts";
import { onlyPages } from "../support/only-pages.ts";
import { emailOf } from "../support/staff.ts";
import { editorOn } from "./support/editor-page.ts";
import { expectFitting, signInAs, test } from "./support/staff.ts";
import { expect, expectFault, holdOnce, phone } from "./support/test.ts";

const files = frozenContent(onlyPages(["/air"], { "site.json": inFrenchToo() }));
const slowly = { timeout: 90_000 };

test("two people take a change from staff add to the live site, and bring the earlier version back", async ({
  page,
  browser,
  staffSite,
  faults,
}) => {
  test.setTimeout(300_000);
  const site = await staffSite({ files });
  await site.add("Olga", "owner");
  const other = await (await browser.newContext({ viewport: phone })).newPage();
  await other.goto(`${site.url}/people`);
  await expectFitting(other, "sign-in");
  await signInAs(other, site, "Olga");
  const adding = other.getByRole("form", { name: "Add a person" });
  async function addEve() {
    await adding.getByLabel("E-mail").fill(emailOf("Eve"));
    await adding.getByLabel("Name").fill("Eve");
    await adding.getByLabel("Editor").check();
    await adding.getByRole("button", { name: "Add" }).click();
    await expect(other.getByRole("status")).toContainText("Added");
  }
  await addEve();
  await expectFitting(other, "people");

  const editor = editorOn(page);
  const { dialog } = editor;
  await page.goto(`${site.url}/edit`);
  await signInAs(page, site, "Eve");
  await editor.ready();
  await expect(page.getByRole("button", { name: "Publish" })).toHaveCount(0);
  await editor.open("Pages", "Air");
  const original = JSON.parse(frozenText("pages/air.json")).heading;
  await editor.fill({ Heading: "Clean air" });
  await editor.checked();

  await test.step("unsent work survives an ended session", async () => {
    await site.staff("remove", emailOf("Eve"));
    await page.getByRole("button", { name: "Propose" }).click();
    await expect(dialog).toContainText("no longer signed in");
    await expectFault(faults, /401/);
    await addEve();
    await editor.button("Sign in again", dialog).click();
    await signInAs(page, site, "Eve");
    await editor.ready();
  });

  async function propose(sentence: string) {
    await page.getByRole("button", { name: "Propose", exact: true }).click();
    await editor.fill({ "What did you change?": sentence }, dialog);
    await page.keyboard.press("Enter");
    await expect(dialog).toContainText("have been told by mail", slowly);
    await editor.button("Close", dialog).click();
  }
  await propose("Reword the heading");

  // The mailed link leads through signing in.
  await other.getByRole("button", { name: "Sign out" }).click();
  await other.goto(/http\S+/.exec(site.mailsTo("Olga").at(-1).text)[0]);
  await signInAs(other, site, "Olga");
  const heading = (side: string) => other.frameLocator(`[title="${side}"]`).locator("h1");
  await expect(heading("After")).toHaveText("Clean air", slowly);
  await expect(heading("Before")).toHaveText(original);
  await expectFitting(other, "review");
  await other.getByRole("button", { name: "Send back" }).click();
  await other.getByLabel("What should be changed?").fill("Say indoors");
  await other.getByRole("dialog").getByRole("button", { name: "Send back" }).click();
  await expect(other.getByText("Olga: Say indoors")).toBeVisible();

  await editor.section("Proposals");
  await expect(editor.panel).toContainText("Olga: Say indoors");
  await expectFitting(page, "proposals");
  await editor.open("Pages", "Air");
  await editor.fill({ Heading: "Clean air indoors" });
  await propose("Say indoors");
  await other.getByRole("button", { name: "Publish" }).click();
  await expect(other.getByRole("alert")).toContainText("has changed since it was shown", slowly);
  await expect(heading("After")).toHaveText("Clean air indoors", slowly);
  expect(await site.visit("/air")).not.toContain("Clean air");
  await other.getByRole("button", { name: "Publish" }).click();
  await expect(other.getByText("“Reword the heading” is live.")).toBeVisible(slowly);
  expect(await site.visit("/air")).toContain("Clean air indoors");

  await editor.section("History");
  await expect(editor.panel.getByRole("listitem", { name: "Reword the heading" })).toContainText(
    "Written by Eve. Approved by Olga.",
  );
  await expectFitting(page, "history");
  await editor.press("Bring this version back");
  await expect(dialog.locator("ins").first()).toHaveText(original);
  await editor.submit("Send the proposal");
  await expect(dialog).toContainText("is proposed", slowly);
  expect(site.git("diff", "main^", site.git("for-each-ref", "--format=%(refname)", "refs/heads/edit"))).toBe(
    "",
  );
  await other.context().close();
});

test("a publisher puts up a closure from a phone in one step, and no unfinished work goes with it", async ({
  page,
  staffSite,
}) => {
  test.setTimeout(300_000);
  const site = await staffSite({ files });
  await site.add("Paul", "publisher");
  await page.setViewportSize(phone);
  const editor = editorOn(page);
  const { dialog } = editor;
  await page.goto(site.url);
  await signInAs(page, site, "Paul");
  await editor.ready();
  await editor.open("Pages", "Air");
  await editor.fill({ Heading: "Half done" });
  await expectFitting(page, "editor");

  await editor.section("Notice or closure");
  await dialog.getByLabel("Words (English)").pressSequentially("Closed for the cyclone. Stay safe.");
  await dialog.getByLabel("Words (Français)").pressSequentially("Fermé pour le cyclone. Soyez prudents.");
  await dialog.getByLabel("We are closed").check();
  await expectFitting(page, "notice");
  await expect(editor.button("Publish", dialog)).toBeInViewport();
  await editor.submit("Publish");
  await expect(dialog).toContainText("is live", slowly);
  expect(await site.visit("/air")).toMatch(
    /Closed for the cyclone\. Stay safe\.[^]*<strong>Closed for the cyclone</,
  );
  expect(await site.visit("/fr/air")).toContain("Fermé pour le cyclone. Soyez prudents.");
  expect(await site.visit("/air")).not.toContain("Half done");
  await editor.button("Close", dialog).click();

  await page.getByRole("button", { name: "Publish" }).click();
  const publishing = holdOnce(page, "**/api/publish");
  await editor.submit("Publish", { "What did you change?": "Finish the heading" });
  const [request, rereading] = [await publishing, holdOnce(page, "**/api/work*")];
  await request.continue();
  await expect(dialog).toContainText("is live", slowly);
  await editor.button("Close", dialog).click();
  // On a slow link, the next edit starts before the published site has been read again.
  await editor.open("Pages", "Air");
  await editor.fill({ Heading: "The next thought" });
  await (await rereading).continue();
  await editor.section("Notice or closure");
  await editor.submit("Take it down");
  await expect(dialog).toContainText("is live", slowly);
  expect(await site.visit("/air")).toContain("Half done");
  expect(await site.visit("/air")).not.toContain("cyclone");
  expect(site.smtp.messages).toHaveLength(1);
  await editor.button("Close", dialog).click();
  await editor.open("Pages", "Air");
  await expect(editor.panel.getByLabel("Heading", { exact: true })).toHaveText("The next thought");
});
