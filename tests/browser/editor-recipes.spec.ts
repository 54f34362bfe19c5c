import { readFileSync } from "node:fs";
import { join } from "node:path";
import { slug } from "../../src/model/site/routes.ts";
import { projectRoot } from "../support/content.ts";
import { expect, inFrenchToo, test, withEditor } from "./support/editor.ts";
import { recipes } from "./support/recipes.ts";

const withFrench = {
  "site.json": inFrenchToo(withEditor()),
  "translations/fr/pages/home.json": {
    texts: [{ source: "Results you can act on", translation: "Des résultats pour décider" }],
  },
};

async function doEach(editor) {
  test.setTimeout(600_000);
  for (const [name, follow] of Object.entries(recipes)) {
    await test.step(name, async () => {
      await follow(editor);
      expect.soft(await editor.send(name)).toMatchSnapshot(`${slug(name)}.diff`);
    });
  }
}

test("the guide has no recipe that is not tried", () => {
  const [, ofRecipes] = readFileSync(join(projectRoot, "docs", "editing.md"), "utf8").split("\n## Recipes\n");
  const headings = [...ofRecipes.matchAll(/^### (.+)/gm)].map(([, heading]) => heading);
  expect(headings).toEqual([...Object.keys(recipes), "Undo a change"]);
});

test("every recipe, on a folder", async ({ onFolder }) => {
  const editor = await onFolder(withFrench);
  await doEach(editor);
  await editor.checked();
  await expect(editor.page.locator("#check")).not.toContainText("mistake");
  await test.step("Undo a change", async () => {
    await editor.page.getByRole("button", { name: "Undo" }).click();
    expect(await editor.send()).toContain('+      "translation": "Des résultats pour décider"');
  });
});

test("every recipe, on GitHub, with the same result", async ({ onGitHub }) => {
  const editor = await onGitHub(withFrench);
  await editor.start();
  await doEach(editor);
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
