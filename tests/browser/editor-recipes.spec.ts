import { slug } from "../../src/model/site/routes.ts";
import { frozenText } from "../support/content.ts";
import { someFrench } from "../support/editing.ts";
import { onlyPages } from "../support/only-pages.ts";
import { expect, test, withEditor } from "./support/editor.ts";
import { recipes } from "./support/recipes.ts";

async function doEach(editor, names: string[]) {
  for (const name of names) {
    await test.step(name, async () => {
      await recipes[name](editor);
      expect.soft(await editor.send(name)).toMatchSnapshot(`${slug(name)}.diff`);
    });
  }
}

test("a day of changes, on a folder", async ({ onFolder }) => {
  const editor = await onFolder({
    ...onlyPages(["/home", "/about_us", "/quality-system"], someFrench()),
    // As it is laid out, for the diffs.
    "constants.json": frozenText("constants.json"),
  });
  await doEach(editor, [
    "Change the phone number",
    "Replace a picture or a certificate",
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
  const editor = await onGitHub(onlyPages(["/about_us", "/privacy_policy"], { "site.json": withEditor() }));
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
