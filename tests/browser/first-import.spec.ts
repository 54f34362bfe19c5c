import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/editor.ts";

test("a new site's first price list brings its currency and a page that lists it, in one step", async ({
  page,
  onFolder,
}) => {
  const editor = await onFolder({}, (root) => {
    rmSync(join(root, "content"), { recursive: true });
    cpSync("starters/plain", join(root, "content"), { recursive: true });
  });
  const { dialog } = editor;
  const json = (path: string) => JSON.parse(editor.read(path).toString());
  const sheet = 'Ref,Test,Category,Price (Rs)\nA,Lead,Water,"Rs 1,800"\nB,Iron,Water,950\n';
  await editor.section("Tests");
  await editor.upload(editor.button("Import a spreadsheet"), "prices.csv", sheet);
  await dialog.getByLabel(/^Add "Water"/).check();
  await editor.button("Import", dialog).click();
  await expect(dialog.getByLabel("Currency")).toBeFocused();
  await dialog.getByLabel("Currency").selectOption({ label: "Mauritian Rupee (MUR)" });
  await editor.fill({ Title: "Services", Description: "What we test." }, dialog);
  await editor.button("Import", dialog).click();
  await expect(dialog).toContainText("Another page has this address.");
  await expectAccessible(page);
  await editor.submit("Import", { Title: "Our tests" });
  await editor.send();

  expect(json("site.json").prices).toEqual({ currency: "MUR" });
  expect(json("catalogue.json").tests.map(({ price }) => price)).toEqual([1800, 950]);
  expect(json("pages/our-tests.json").blocks).toEqual([{ type: "catalogue" }]);
  expect(json("navigation.json").menu.at(-1)).toEqual({ label: "Our tests", link: "/our-tests" });

  await editor.upload(editor.button("Import a spreadsheet"), "prices.csv", sheet);
  await expect(dialog).toContainText("2 unchanged");
  await expect(dialog.getByLabel(/^(Currency|Title)$/)).toHaveCount(0);
});
