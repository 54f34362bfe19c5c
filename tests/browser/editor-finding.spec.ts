import { existsSync } from "node:fs";
import { join } from "node:path";
import { onlyPages } from "../support/only-pages.ts";
import { portrait } from "../support/rebranded.ts";
import { expect, test } from "./support/editor.ts";
import { expectFitting } from "./support/staff.ts";

test("words are found and replaced in one step, and a sector and files are renamed", async ({
  onFolder,
  page,
}) => {
  const editor = await onFolder(onlyPages(["/air", "/services/water_testing"]));
  const { panel, dialog } = editor;
  const matches = panel.getByRole("list", { name: "Matches" }).getByRole("button");
  await panel.getByRole("searchbox").pressSequentially("Legionella");
  await expect(matches.first()).toContainText("Legionella");
  await editor.section("Find");
  await panel.getByRole("searchbox").pressSequentially("air monitoring");
  await editor.press(/Heading/, panel.getByRole("list", { name: "Matches" }));
  await expect(editor.field("Heading")).toBeFocused();
  await editor.press("Find");
  await expectFitting(page, "find");
  await editor.press("Replace");
  await dialog.getByLabel("Replace with").pressSequentially("air sampling");
  await expect(dialog.locator("ins").first()).toHaveText(/^air sampling$/i);
  await expectFitting(page, "replace");
  await page.keyboard.press("Enter");
  await expect(editor.frame.locator("h1")).toHaveText("Air sampling");
  await expect(matches).toHaveCount(0);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByText("Changes not saved")).toBeHidden();

  await editor.open("Site", "Site details");
  await panel.getByRole("button", { name: "Water", exact: true }).click();
  await editor.submit("Rename", { Name: "Fresh water" });
  await editor.checked();
  await expect(page.locator("#check")).not.toContainText("mistake");

  await editor.section("Files");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    editor.button("Add pictures").click(),
  ]);
  const chosen = {
    "One.jpg": await portrait(60, 40, 50, 50),
    "bad.png": Buffer.from("no"),
    "two.pdf": Buffer.from("%PDF-1.7"),
  };
  await chooser.setFiles(
    Object.entries(chosen).map(([name, buffer]) => ({ name, buffer, mimeType: "application/octet-stream" })),
  );
  await expect(dialog).toContainText(/bad\.png is damaged[^]*Added 2 files/);
  await editor.button("Close", dialog).click();
  await editor.open("Files", "two.pdf");
  const [download] = await Promise.all([page.waitForEvent("download"), editor.button("Open").click()]);
  expect(download.suggestedFilename()).toBe("two.pdf");
  await editor.open("Files", "air.svg");
  await expect(panel.getByRole("listitem").first()).toContainText("Air");
  await editor.press("Rename");
  await editor.submit("Rename", { Name: "Air sampler" });
  await expect(panel.getByRole("heading", { level: 2 })).toHaveText("air-sampler.svg");
  await expectFitting(page, "file");
  expect(await editor.send()).toMatch(/"sector": "Fresh water"/);
  expect(
    ["air.svg", "air-sampler.svg", "one.jpg"].map((name) => existsSync(join(editor.content, "media", name))),
  ).toEqual([false, true, true]);
});
