// What a paste means is tested in tests/editor/paste.test.tsx. This is about where it lands.
import type { Locator } from "@playwright/test";
import { fixture, pageWith } from "../support/content.ts";
import { hardnessBands, onlyPages } from "../support/only-pages.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/editor.ts";

const sample = (name: string) => String(fixture(`pastes/${name}.html`));

const trial = onlyPages([], {
  "pages/trial.json": pageWith(
    [
      {
        type: "text",
        title: "Words",
        intro: "| Test | Days |\n| - | - |\n| pH | 1 |",
        markdown: "Some words.",
      },
      { type: "table", caption: "Limits", columns: ["Test", "Limit"], rows: [["pH", "9"]] },
      hardnessBands,
    ],
    { title: "Trial" },
  ),
});

const send = (target: Locator, data: Record<string, string>, type = "paste") =>
  target.evaluate(
    (element, [texts, name]) => {
      const transfer = new DataTransfer();
      for (const [format, text] of Object.entries(texts)) transfer.setData(format, text);
      const { x, y } = element.getBoundingClientRect();
      const options = { bubbles: true, cancelable: true, clientX: x + 3, clientY: y + 15 };
      element.dispatchEvent(
        name === "drop"
          ? new DragEvent(name, { ...options, dataTransfer: transfer })
          : new ClipboardEvent(name, { ...options, clipboardData: transfer }),
      );
    },
    [data, type],
  );

async function pasteOver(target: Locator, html: string) {
  await target.press("ControlOrMeta+a");
  await send(target, { "text/html": html, "text/plain": html.replace(/<[^>]*>/g, "") });
}

const blocksIn = (read) => JSON.parse(read("pages/trial.json").toString()).blocks;

test("a paste keeps its meaning in every kind of text field, and the page shows it", async ({ onFolder }) => {
  const editor = await onFolder(trial);
  const { page, open, field, frame, panel, press, dialog, menu, read } = editor;
  await open("Pages", "Trial", "Text");
  await pasteOver(field("Text"), sample("word-list-goes-on") + sample("docs-struck"));
  await expect(frame.locator("ol[start='3']")).toHaveText("Label");
  await expect(frame.locator("del")).toHaveText("Rs 900");
  await pasteOver(field("Title"), sample("tracked-change"));
  await expect(panel.getByRole("alert")).toHaveText(
    "Tracked changes were taken as accepted. Hidden text was left out.",
  );
  await expectAccessible(page, "html", ["frame-tested"]);
  await press("Close this remark");
  await send(field("Title"), { "text/html": "10<sup>6</sup>: " }, "drop");
  await expect(field("Title")).toHaveText(/^10⁶: ?Results take 3 days.$/);

  await field("Introduction").getByText("pH").click();
  await send(field("Introduction"), { "text/html": sample("merged-into-table") });
  await editor.send();
  expect(blocksIn(read)[0].intro).toBe("| Test | Days |\n| - | - |\n| Lead | 5 days |\n| Zinc | 5 days |");

  await open("Pages");
  await press("Add a page");
  await pasteOver(field("Description", dialog), sample("symbol-font"));
  await expect(field("Description", dialog)).toHaveValue("Lead must stay ≤ 10 µg/l.");
  await press("Close", dialog);

  await open("Site", "Shared values", "Hardness");
  await pasteOver(field("Soft below"), "10<sup>6</sup>");
  await expect(field("Soft below")).toHaveValue("10⁶");
  await expect(page.locator("#check")).toContainText("mistake");

  await open("Pages", "Trial");
  await menu("More actions", "Show as text");
  await pasteOver(panel.getByLabel("The file's text"), sample("superscript-docs"));
  await expect(panel.getByLabel("The file's text")).toHaveValue("Dilute to 10⁻³ before plating.");
});

test("words land in the sentence with their spaces, and what was copied here keeps its shared values", async ({
  onFolder,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const editor = await onFolder(trial);
  const { page, open, field, press, pick, read } = editor;
  await open("Pages", "Trial", "Text");
  await field("Text").press("Home");
  await send(field("Text"), {
    "text/html":
      "<html><body>\r\n<!--StartFragment-->10<sup>6</sup> <!--EndFragment-->\r\n</body>\r\n</html>",
  });
  await press("Insert a shared value", page.locator(".rich-text:focus-within"));
  await pick("contact phone");
  await expect(field("Text").locator(".chip")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+c");
  for (const name of ["Title", "Introduction"]) {
    await field(name).press("ControlOrMeta+a");
    await page.keyboard.press("ControlOrMeta+v");
  }
  await editor.send();
  const text = "10⁶ {{contact.phone}}Some words.";
  expect(blocksIn(read)[0]).toMatchObject({ title: text, intro: text, markdown: text });
});

test("a range from a spreadsheet fills a Table block, which grows, in one step", async ({ onFolder }) => {
  const editor = await onFolder(trial);
  const { page, open, field, panel, read } = editor;
  const saved = async () => (await editor.send(), [blocksIn(read)[1].columns, ...blocksIn(read)[1].rows]);
  await open("Pages", "Trial", "Table");
  await field("Row 1, column 1").pressSequentially("x");
  await pasteOver(field("Row 1, column 1"), sample("range-into-table-block"));
  await expect(panel.getByRole("alert")).toHaveText("The paste has filled 2 rows of 2 cells.");
  await expect(field("Row 1, column 1")).toHaveText("Lead");
  expect(await saved()).toEqual([
    ["Test", "Limit"],
    ["Lead", "10"],
    ["Zinc", "3"],
  ]);

  await pasteOver(field("Heading 1"), sample("excel"));
  expect(await saved()).toEqual([
    ["Organism", "Limit"],
    ["*E. coli*", expect.stringMatching(/<1 \| 100 ml/)],
    ["Zinc", "3"],
  ]);
  await page.keyboard.press("ControlOrMeta+z");
  await send(field("Heading 2"), { "text/plain": "Min\tMax\r\n0.010\t0.10\r\n1\t2\r\n" });
  expect(await saved()).toEqual([
    ["Test", "Min", "Max"],
    ["Lead", "0.010", "0.10"],
    ["Zinc", "1", "2"],
  ]);

  await pasteOver(field("Row 2, column 3"), "<table><tr><td>10<sup>3</sup></td></tr></table>");
  await expect(field("Row 2, column 3")).toHaveText("10³");
  await pasteOver(field("Row 1, column 1"), `<table>${"<tr><td>1<td>2".repeat(1001)}</table>`);
  await expect(panel.getByRole("alert")).toContainText("Nothing was pasted");
  await expect(field("Row 1, column 1")).toHaveText("Lead");
});
