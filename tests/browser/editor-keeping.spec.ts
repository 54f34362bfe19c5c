// Two people at once, and all the other ways in which work could get lost.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pageWith } from "../support/content.ts";
import { onlyPages } from "../support/only-pages.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/editor.ts";

const file = "pages/trial.json";
const text = (title: string, markdown = `About ${title}.`) => ({ type: "text", title, markdown });
const table = (...rows: string[][]) => ({
  type: "table",
  caption: "Limits",
  columns: ["Test", "Limit", "Days"],
  rows,
});
const trialWith = (blocks: object[], title = "Trial") => JSON.stringify(pageWith(blocks, { title }), null, 2);

async function openTrial(onFolder, blocks: object[]) {
  const editor = await onFolder(onlyPages([], { [file]: trialWith(blocks) }));
  const { page, content, read, dialog } = editor;
  return {
    ...editor,
    onDisk: (theirs: string) => writeFileSync(join(content, file), theirs),
    savedBlocks: () => JSON.parse(read(file).toString()).blocks,
    save: () => page.keyboard.press("ControlOrMeta+s"),
    saved: () => expect(page.getByText("Changes not saved")).toBeHidden(),
    async choose(name: RegExp) {
      await dialog.getByRole("radio", { name }).check();
      await editor.submit("Keep these");
    },
    async reload() {
      // Storage answers in turn, so this comes after what the editor is writing.
      for (let turn = 0; turn < 3; turn++)
        await page.evaluate(
          () =>
            new Promise((resolve) => {
              indexedDB.open("labsite").onsuccess = ({ target }) =>
                (target.result.transaction("unsent").objectStore("unsent").count().onsuccess = resolve);
            }),
        );
      await page.reload();
      await editor.ready();
    },
  };
}

test("the form stays on my block when others come above it, and Undo takes back only my change", async ({
  onFolder,
}) => {
  const editor = await openTrial(onFolder, [text("One"), text("Two")]);
  const { page, panel, open, field, onDisk, savedBlocks, save, saved, press } = editor;
  await open("Pages", "Trial");
  await press(/^Text Two/);
  await field("Title").click();
  await page.keyboard.type(" and ");
  onDisk(trialWith([text("New"), text("Newer"), text("One"), text("Two")]));
  await save();
  await saved();
  await page.keyboard.type("a half");
  await save();
  await saved();
  expect(savedBlocks().map(({ title }) => title)).toEqual(["New", "Newer", "One", "Two and a half"]);
  for (let steps = 0; steps < 20 && (await field("Title").textContent()) !== "Two"; steps++)
    await page.getByRole("button", { name: "Undo" }).click();
  await editor.send();
  expect(savedBlocks()).toEqual([text("New"), text("Newer"), text("One"), text("Two")]);
  await expect(panel.getByRole("textbox", { name: "Text", exact: true })).toHaveText("About Two.");
});

test("a replaced row is asked about, and the version that was not chosen can be brought back", async ({
  onFolder,
}) => {
  const editor = await openTrial(onFolder, [table(["Lead", "0.01", "5"])]);
  const { page, panel, dialog, open, fill, onDisk, savedBlocks, save, saved, choose, reload, press } = editor;
  await open("Pages", "Trial", "Table");
  await fill({ "Row 1, column 1": "Nitrate", "Row 1, column 2": "50" });
  onDisk(trialWith([table(["Lead", "0.01", "10"])]));
  await save();
  await expect(dialog.getByRole("radio", { name: "Yours Nitrate · 50 · 5" })).toBeVisible();
  await choose(/^Theirs Lead · 0.01 · 10/);
  await saved();
  expect(savedBlocks()[0].rows).toEqual([["Lead", "0.01", "10"]]);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(editor.frame.getByRole("row").last()).toHaveText("Nitrate505");
  await page.getByRole("button", { name: "Redo" }).click();

  await reload();
  await open("Set aside");
  await expect(panel).toContainText("Nitrate · 50 · 5");
  await expectAccessible(page, "html", ["frame-tested"]);
  await press("Bring back");
  await editor.send();
  expect(savedBlocks()[0].rows).toEqual([["Nitrate", "50", "5"]]);
  await press("Delete");
  await editor.submit("Delete");
  await expect(page.getByRole("button", { name: "Set aside" })).toBeHidden();
});

test("a question marks the words that differ in a long text, and other paragraphs are both kept", async ({
  onFolder,
}) => {
  const long = (days: number, last = "The end.") =>
    `${"Plain words go on. ".repeat(100)}It takes ${days} days.\n\n${last}`;
  const editor = await openTrial(onFolder, [text("One", long(5))]);
  const { page, panel, dialog, open, field, onDisk, savedBlocks, save, saved, choose } = editor;
  await open("Pages", "Trial", "Text");
  await field("Text").press("ControlOrMeta+End");
  for (const key of [...Array("The end. days.".length + 1).fill("ArrowLeft"), "Backspace", "7"])
    await page.keyboard.press(key);
  onDisk(trialWith([text("One", long(3, "Their end."))]));
  await save();
  await expect(dialog.locator("label mark")).toHaveText(["7", "3"]);
  expect((await dialog.textContent()).length).toBeLessThan(1200);
  await choose(/^Yours/);
  await saved();
  expect(savedBlocks()[0].markdown).toBe(long(7, "Their end."));
  await open("Set aside");
  await expect(panel).toContainText("It takes 3 days.");
});

test("my new address and their new title are both kept, and so is my change to a file that they have broken", async ({
  onFolder,
}) => {
  const editor = await openTrial(onFolder, [text("One")]);
  const { dialog, open, fill, menu, onDisk, read, save, saved, choose, content } = editor;
  await open("Pages", "Trial");
  await menu("More actions", "Change the address");
  await editor.submit("Change", { Address: "/moved" });
  onDisk(trialWith([text("One")], "Theirs"));
  await editor.send();
  const moved = "pages/moved.json";
  expect([JSON.parse(read(moved).toString()).title, existsSync(join(content, file))]).toEqual([
    "Theirs",
    false,
  ]);

  await open("Pages", "Theirs", "Text");
  await fill({ Title: "Mine" });
  const withoutComma = (source: string) => source.replace('"Theirs",', '"Theirs"');
  writeFileSync(join(content, moved), withoutComma(trialWith([text("One")], "Theirs")));
  await save();
  await expect(dialog).toContainText("this file is broken");
  await choose(/^Both changes together/);
  await saved();
  expect(read(moved).toString()).toBe(withoutComma(trialWith([text("Mine", "About One.")], "Theirs")));
});

test("a cut block, the steps to undo and discarded work all outlast a reload", async ({ onFolder }) => {
  const editor = await openTrial(onFolder, [text("One"), table(["Lead", "0.01", "5"])]);
  const { page, frame, open, menu, press, reload, savedBlocks, submit } = editor;
  await open("Pages", "Trial");
  await menu("Actions for Text", "Cut");
  await reload();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(frame.getByText("About One.")).toBeVisible();
  await page.getByRole("button", { name: "Redo" }).click();
  await open("Pages", "Trial");
  await press("Paste here");
  await page.getByRole("button", { name: "Discard" }).click();
  await expect(editor.dialog).toContainText("Changes to “Trial”");
  await submit("Discard");
  await editor.saved();
  await reload();
  await open("Set aside");
  await press("Bring back");
  await editor.send();
  expect(savedBlocks()).toEqual([table(["Lead", "0.01", "5"]), text("One")]);
});

test("with the storage full, the warning stays until the work is saved, and leaving is asked about", async ({
  onFolder,
}) => {
  const { page, open, fill, send } = await openTrial(onFolder, [text("One")]);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  const isLeavingAsked = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await open("Pages", "Trial", "Text");
  await fill({ Title: "Mine" });
  const warning = page.locator(".banner", { hasText: "This browser cannot keep your work" });
  await expect(warning).toBeVisible();
  expect(await isLeavingAsked()).toBe(true);
  await send();
  await expect(warning).toBeHidden();
  expect(await isLeavingAsked()).toBe(false);
});

test("a story that is switched to a link and back has its body again", async ({ onFolder }) => {
  const story = {
    title: "Open day",
    summary: "Come and see.",
    created: "2025-01-02",
    body: "All are welcome.",
  };
  const { panel, open, field, fill, send } = await onFolder(
    onlyPages([], { "news.json": { items: [story] } }),
  );
  const choose = (name: string) => panel.getByRole("radiogroup").getByText(name).click();
  await open("Site", "News", "Open day");
  await field("Story").press("End");
  await field("Story").pressSequentially(" Free.");
  await choose("Link");
  await fill({ Title: "Open days" });
  await choose("Story");
  await expect(field("Story")).toHaveText("All are welcome. Free.");
  expect(await send()).toContain("All are welcome. Free.");
});

test("the focus moves with a row, and never passes to the neighbour of a deleted one", async ({
  onFolder,
}) => {
  const editor = await openTrial(onFolder, [text("One"), text("Two"), text("Three")]);
  const { page, panel, open, savedBlocks, button } = editor;
  await open("Pages", "Trial");
  await panel.getByLabel("Actions for Text").last().click();
  await button("Move up", panel.locator(".menu[open]")).click();
  await page.keyboard.press("Enter");
  await button("Delete", panel.locator(".menu[open]")).click();
  await page.keyboard.press("Enter");
  await expect(panel.locator(".menu[open]")).toHaveCount(0);
  await editor.send();
  expect(savedBlocks()).toEqual([text("One"), text("Two")]);
});
