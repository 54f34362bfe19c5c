import { slug } from "../../src/model/site/routes.ts";
import { someFrench } from "../support/editing.ts";
import { expect, test, withEditor } from "./support/editor.ts";
import { recipes } from "./support/recipes.ts";

const withFrench = someFrench(withEditor());

async function doEach(editor, names: string[]) {
  for (const name of names) {
    await test.step(name, async () => {
      await recipes[name](editor);
      expect.soft(await editor.send(name)).toMatchSnapshot(`${slug(name)}.diff`);
    });
  }
}

test("a day of changes, on a folder", async ({ onFolder }) => {
  const editor = await onFolder(withFrench);
  await doEach(editor, [
    "Change the phone number",
    "Delete a test",
    "Replace a picture or a certificate",
    "Rename a page",
    "Keep the French up to date",
  ]);
  await editor.checked();
  await expect(editor.page.locator("#check")).not.toContainText("mistake");
  await test.step("Undo a change", async () => {
    await editor.page.getByRole("button", { name: "Undo" }).click();
    expect(await editor.send()).toContain('+      "translation": "Des résultats pour décider"');
  });
});

test("a day of changes, on GitHub", async ({ onGitHub }) => {
  const editor = await onGitHub(withFrench);
  await editor.start();
  await doEach(editor, [
    "Add a test",
    "Show a notice on every page",
    "Keep something as a draft",
    "Change the order",
  ]);
  await test.step("Undo a change", async () => {
    await editor.section("Proposals");
    await editor.press(
      "Undo this change",
      editor.panel.getByRole("listitem", { name: "Keep something as a draft" }),
    );
    await expect(editor.page.locator(".status")).toContainText("is undone here");
    expect(await editor.send("Publish the timeline again")).toMatchSnapshot("undo-a-change.diff");
  });
});
