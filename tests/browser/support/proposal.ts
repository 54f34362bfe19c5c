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

/** A pull request that somebody else has made and merged. Gives the commit of the merge. */
export function mergeByColleague(github, title: string, way?: "--squash"): string {
  github.push({ [`content/text/${title}.md`]: title }, title);
  const { number } = github.calls["post /pulls"]({ body: { title, head: title, base: "main", body: null } });
  return github.merge(number, way);
}
