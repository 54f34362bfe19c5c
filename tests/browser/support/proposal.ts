import { expect } from "@playwright/test";
import { portrait } from "../../support/rebranded.ts";

/** Changes a text and a picture, sees both in the preview and proposes them. Gives the link for reviewers. */
export async function proposeWithPicture(editor): Promise<string> {
  await editor.open("Pages", "Air");
  await editor.fill({ Heading: "My heading" });
  await expect(editor.frame.locator("h1")).toHaveText("My heading");
  await editor.upload(editor.button("Upload"), "bench.jpg", await portrait(300, 200, 50, 50));
  await expect(editor.frame.locator('main img[src^="blob:"]').first()).toHaveJSProperty("naturalWidth", 300);
  await editor.checked();
  await editor.propose("Show the bench");
  await editor.sent();
  const [{ head, body }] = editor.github.pulls;
  expect(editor.github.git("diff", "--name-only", "main", head)).toBe(
    "content/media/bench.jpg\ncontent/pages/air.json",
  );
  return /\((http.*?)\)/.exec(body)[1];
}
