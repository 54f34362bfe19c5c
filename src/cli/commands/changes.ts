import { type Changes, compareVersions, type SiteVersion } from "../../core/changes/compare.ts";
import { commitOf, defaultBase, gitSource } from "../../build/git-source.ts";
import { otherFilesSince } from "../../build/git/other-files.ts";
import type { OtherFile } from "../../core/changes/other-files.ts";
import { changesReport } from "../../core/changes/report.ts";
import { folderSource } from "../../build/folder-source.ts";
import { loadSite } from "../../core/load-site.ts";
import { problemsText } from "../../core/problems/problem-text.ts";
import { choiceOf, parseCall, UsageError } from "../command.ts";
import { setupFor, type SiteSetup } from "../site-setup.ts";

export const help = `Usage: labsite changes [--base REF] [--content DIR] [--format markdown|json]

Says which pages a content change affects, with their wording before and after. Files that have
changed outside the content, such as code and workflows, are listed first.

  --base REF     The branch, tag or commit to compare with (default: where this branch left main, else HEAD)
  --content DIR  The content folder, as it is now (default: content)
  --format       markdown for the reviewer, json for the affected routes (default: markdown)

Exit status: 0 once compared, 1 if the present content has errors, 2 for a wrong call.`;

const changeFormats = {
  markdown: changesReport,
  json: (
    { routes, added, moved, siteWide, unpublished, outdated }: Changes,
    _note: string,
    otherFiles: OtherFile[],
  ) =>
    `${JSON.stringify({ routes, added, moved, siteWide: [...siteWide.keys()], unpublished: [...unpublished.keys()], outdated, otherFiles }, null, 2)}\n`,
};

function baseCommit(folder: string, name: string | undefined): string | undefined {
  const commit = name ? commitOf(folder, name) : defaultBase(folder);
  if (name && !commit) throw new UsageError(`Git knows no branch, tag or commit '${name}'.`);
  return commit;
}

async function loadBase(
  folder: string,
  setup: SiteSetup,
  commit: string | undefined,
): Promise<{ versions?: SiteVersion; note: string }> {
  const source = commit && gitSource(folder, commit);
  if (!source || source.list().length === 0)
    return { note: "There is no earlier content, so all of it is new." };
  const { site, everything, languages } = await loadSite(source, setup);
  const base = `\`${commit.slice(0, 7)}\``;
  return site && everything
    ? { versions: { site, everything, languages }, note: `Compared with ${base}.` }
    : { note: `The content of ${base} has errors and cannot be compared, so all of it is listed as new.` };
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseCall(args, {
    base: { type: "string" },
    content: { type: "string", default: "content" },
    format: { type: "string", default: "markdown" },
  });
  const format = changeFormats[choiceOf("format", values.format, ["markdown", "json"])];
  const source = folderSource(values.content);
  const setup = await setupFor(values.content);
  const commit = baseCommit(values.content, values.base);
  const base = await loadBase(values.content, setup, commit);
  const { site, everything, languages, problems } = await loadSite(source, setup);
  if (!site || !everything) {
    console.error(`${problemsText(problems)}\nNothing was compared.`);
    return 1;
  }
  const changes = compareVersions(base.versions, { site, everything, languages });
  process.stdout.write(format(changes, base.note, commit ? otherFilesSince(values.content, commit) : []));
  return 0;
}
