import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { smallSite, smallText } from "../core/small-site.ts";
import { repositoryName } from "../support/github/repository.ts";
import { onlyPages } from "../support/only-pages.ts";
import { expect, test } from "./support/editor.ts";
import { mergeByColleague } from "./support/proposal.ts";
import { expectFault } from "./support/test.ts";

test("only what the public site was built from is called published", async ({
  onGitHub,
  ownSite,
  page,
  faults,
}) => {
  const editor = await onGitHub(onlyPages(["/air"]));
  const [, second, third] = [
    mergeByColleague(editor.github, "first"),
    mergeByColleague(editor.github, "second", "--squash"),
    mergeByColleague(editor.github, "third"),
  ];
  async function expectBadges(...badges: string[]) {
    await editor.press("Refresh");
    await expect(editor.panel.locator(".badge")).toHaveText(badges);
  }
  const files = {
    "site.json": { ...JSON.parse(smallText("site.json")), editor: { repository: repositoryName } },
  };
  const host = await ownSite({ content: smallSite(), files, env: { BUILD_COMMIT: second }, byCommand: true });
  await page.goto(`${host.url}/edit`);
  await editor.signIn();
  await editor.ready();
  await editor.section("Proposals");
  await expectBadges("Merged, but not on the site yet", "Published", "Published");

  const record = join(host.folder, "assets/data/commit.json");
  for (const copy of [".br", ".gz"]) rmSync(record + copy, { force: true });
  writeFileSync(record, JSON.stringify({ commit: "f".repeat(40) }));
  await expectBadges("Merged", "Merged", "Merged");
  await expectFault(faults, /api\.github\.com.*compare/);
  writeFileSync(record, JSON.stringify({ commit: third }));
  await expectBadges("Published", "Published", "Published");
  rmSync(record);
  await expectBadges("Merged", "Merged", "Merged");
  await expectFault(faults, /commit\.json/);
});
