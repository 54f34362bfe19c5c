import { pageWith } from "../support/content.ts";
import { onlyPages } from "../support/only-pages.ts";
import { expect, inFrenchToo, test } from "./support/editor.ts";

const linked = "Ready in {{paternity.turnaround}}, so [write to us](/contact).";
const content = {
  "site.json": inFrenchToo(),
  "pages/a.json": pageWith(
    [
      {
        type: "text",
        title: "Method",
        markdown: "The same words.\n\nThe same words, again.\n\nThe same words, once more.",
      },
      {
        type: "table",
        caption: "Sources",
        columns: ["Germ", "Found in"],
        rows: [
          ["One", "Water"],
          ["Two", "Water"],
        ],
      },
      { type: "text", markdown: linked },
    ],
    { title: "Aaa" },
  ),
  "translations/fr/site.json": { texts: [{ source: "Water", translation: "Eau" }] },
};

test("a click on the French page leads to that very place, and typing changes no other", async ({
  onFolder,
}) => {
  const { page, frame, open, field, press, panel, send } = await onFolder(onlyPages([], content));
  await open("Pages", "Aaa");
  await frame.getByRole("cell", { name: "Water" }).last().click();
  await expect(field("Row 2, column 2")).toBeFocused();
  await page.getByRole("radio", { name: "Français" }).check();

  const paragraphs = frame.locator("#method p");
  await expect(paragraphs.nth(1)).toHaveAttribute("lang", "en");
  await paragraphs.nth(1).click();
  await expect(field("Text, paragraph 2 (Français)")).toBeFocused();
  await page.keyboard.type("Encore.");
  await expect(paragraphs).toHaveText(["The same words.", "Encore.", "The same words, once more."]);
  await expect(paragraphs.nth(1)).not.toHaveAttribute("lang");

  const cells = frame.getByRole("cell", { name: "Eau" });
  await cells.last().click();
  await expect(field("Row 2, column 2 (Français)")).toBeFocused();
  await page.keyboard.type(" douce");
  await expect(cells).toHaveText([/Eau$/, /Eau douce$/]);
  expect((await send()).match(/^[\w/]+\.json$/gm)).toEqual(["translations/fr/pages/a.json"]);

  await expect(panel).toContainText("Changed only here.");
  await press("Use this everywhere");
  await expect(cells).toHaveText([/Eau douce$/, /Eau douce$/]);
  expect(await send()).toMatch(/translations\/fr\/site.json\n-.*"Eau"\n\+.*"Eau douce"/);
});

test("Languages shows a text's link and shared value as elsewhere, and a translation can start from them", async ({
  onFolder,
}) => {
  const editor = await onFolder(
    onlyPages([], {
      ...content,
      "translations/fr/pages/a.json": {
        texts: [{ source: "Ready soon, so write to us.", translation: "Bientôt." }],
      },
    }),
  );
  await editor.checked();
  await editor.section("Languages");
  const group = editor.panel.locator(".group", { hasText: "Ready in" }).first();
  await expect(group.locator(".source-text .chip")).toHaveText("2 working days");
  await expect(group.locator(".source-text a")).toHaveText("write to us");
  // The old French lacks both, so it cannot be still right.
  await expect(group).toContainText("Outdated");
  await expect(group.getByRole("button", { name: "It is still right" })).toBeHidden();
  await editor.press("Start from the original", group);
  await expect(group.getByRole("textbox").locator(".chip")).toHaveText("2 working days");
  expect(await editor.send()).toContain(`"translation": "${linked}"`);
});
