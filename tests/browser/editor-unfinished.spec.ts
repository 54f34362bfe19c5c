// Work that is left half done, taken up again and dropped.
import { pageWith } from "../support/content.ts";
import { onlyPages } from "../support/only-pages.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, inFrenchToo, test } from "./support/editor.ts";

const table = { type: "table", caption: "Limits", columns: ["Test", "Limit"], rows: [["Lead", "0.01"]] };

test("unfinished work shows, outlasts a reload where it was, and is dropped piece by piece on a phone", async ({
  onFolder,
}) => {
  const editor = await onFolder(
    onlyPages([], { "site.json": inFrenchToo(), "pages/trial.json": pageWith([table], { title: "Trial" }) }),
  );
  const { page, frame, panel, open, press, submit, fill, field } = editor;
  await open("Pages");
  await press("Add a page");
  await submit("Add", { Title: "Soil", Description: "Soon." });
  await expect(frame.locator("h1")).toHaveText("Soil");
  await expect(frame.getByRole("navigation", { name: "Breadcrumb" })).toContainText("Home");
  await expect(page.getByText("Shown as far as it goes")).toBeVisible();

  await open("Pages", "Trial", "Table");
  await fill({ "Row 1, column 2": "", "Row 1, column 1": "Nitrate" });
  await expect(frame.getByRole("row").last()).toHaveText("Nitrate…");
  await page.getByRole("radio", { name: "Français" }).check();
  await editor.checked();
  await page.reload();
  await expect(frame.getByRole("row").last()).toHaveText("Nitrate…");
  await expect(field("Row 1, column 1")).toHaveText("Nitrate");
  await expect(page.getByRole("radio", { name: "Français" })).toBeChecked();

  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole("button", { name: "Discard" }).click();
  await submit("Choose which");
  await expect(panel.getByRole("listitem")).toHaveCount(2);
  await expectAccessible(page, "html", ["frame-tested"]);
  await press("Drop Trial");
  await expect(frame.getByRole("row").last()).toContainText("Lead");
  await expect(panel.getByRole("listitem")).toHaveText(/^Soil/);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(frame.getByRole("row").last()).toHaveText("Nitrate…");
  await open("Set aside");
  await expect(panel).toContainText("Dropped: Trial › Table");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.locator(".status")).toHaveText(/^Saved 2 files\. The site has 2 mistakes/);
});

test("a chip is typed over, a sector's tab says why it stays, and a mark covers no notice", async ({
  onFolder,
}) => {
  const tabs = { type: "tabs", sector: "Water", tabs: [{ label: "Lead", page: "/lead" }] };
  const facts = { sector: "Water", turnaround: "{{company.code}} days" };
  const notices = '"notices": [{ "text": "Closed for works.", "from": "2999-01-01" }],\n  "sectors":';
  const { page, frame, dialog, panel, open, menu, submit, press, field } = await onFolder(
    onlyPages(["/about_us"], {
      "site.json": inFrenchToo()
        .replace(/"notices": \[\],/, "")
        .replace('"sectors":', notices),
      "pages/trial.json": pageWith([tabs], { title: "Trial" }),
      "pages/lead.json": pageWith([table], { title: "Lead", test: facts }),
    }),
  );
  const [notice, words] = [frame.locator(".notice"), frame.locator(".notice p")];
  const markHeight = await notice.evaluate((each) =>
    Number.parseFloat(getComputedStyle(each, "::before").height),
  );
  const [outer, inner] = await Promise.all(
    [notice, words].map((part) => part.evaluate((each) => each.getBoundingClientRect().top)),
  );
  expect(inner - outer).toBeGreaterThanOrEqual(Math.floor(markHeight));

  await open("Pages", "Trial", "Tabs");
  await menu("Actions for Lead", "Delete");
  await expect(dialog).toContainText("Every test of the sector “Water” has a tab here");
  await submit("Open the test");
  await press("Test facts");
  await field("Turnaround").locator(".chip").dblclick();
  await page.keyboard.type("7");
  await expect(field("Turnaround")).toHaveText("7 days");

  await open("Launch", "Add this person");
  await expect(field("Name")).toBeFocused();
  await page.keyboard.type("Anna");
  await expect(panel.locator(".note")).toContainText("Stand-in.");
});
