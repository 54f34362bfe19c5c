import { rmSync, truncateSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { folderSource } from "../../build/folder-source.ts";
import { encodingNamed, findFixes } from "../../core/read/fix.ts";
import { loadSite } from "../../core/load-site.ts";
import { checklistText, problemsText } from "../../core/problems/problem-text.ts";
import type { Problem } from "../../core/problems/problems.ts";
import { choiceOf, parseCall, UsageError } from "../command.ts";
import { githubReport } from "../github-report.ts";
import { progressDisplay } from "../progress.ts";
import { setupFor } from "../site-setup.ts";

export const help = `Usage: labsite check [--content DIR] [--format text|json|github] [--fix [--from ENCODING]] [--release]

Reports every problem in the content, with its line and what to do about it.

  --content DIR  The content folder (default: content)
  --format       text for people, json for programs, github for a pull request (default: text)
  --fix          First mend what has only one reading: trailing commas, curly quotes, encodings
  --from         What files that cannot be read were saved as, such as macintosh (default: windows-1252)
  --release      Also print the launch checklist, and fail on each stand-in that is left

Exit status: 0 with no errors (warnings alone pass), 1 with errors, 2 for a wrong call.`;

const problemFormats = {
  text: (problems: Problem[], isRelease?: boolean) => (isRelease ? checklistText : problemsText)(problems),
  github: (problems: Problem[]) => githubReport(problems, process.env.GITHUB_STEP_SUMMARY),
  json: (problems: Problem[]) =>
    JSON.stringify(
      { problems },
      ["problems", "severity", "file", "line", "column", "message", "hint", "group"],
      2,
    ),
};

function fixFiles(folder: string, from = "windows-1252"): void {
  const encoding = encodingNamed(from);
  if (!encoding)
    throw new UsageError(
      `--from takes an encoding such as windows-1252, macintosh or utf-16le, not '${from}'.`,
    );
  for (const [path, { bytes, converted }] of findFixes(folderSource(folder), encoding)) {
    const file = join(folder, path);
    // Written in place, which keeps its owner and mode. The copy shows first that the disk has room.
    const copy = join(dirname(file), `.${basename(file)}.mended`);
    writeFileSync(copy, bytes, { mode: 0o600, flush: true });
    writeFileSync(file, bytes, { flag: "r+" });
    truncateSync(file, bytes.length);
    rmSync(copy);
    console.error(`Mended ${file}`);
    if (converted.length > 0)
      console.error(`  These lines were read as ${encoding}. See that they are right:`);
    for (const { line, text } of converted) console.error(`  ${line} | ${text.replace(/\p{Cc}/gu, " ")}`);
  }
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseCall(args, {
    content: { type: "string", default: "content" },
    format: { type: "string", default: "text" },
    fix: { type: "boolean" },
    from: { type: "string" },
    release: { type: "boolean" },
  });
  const format = problemFormats[choiceOf("format", values.format, ["text", "json", "github"])];
  if (values.from && !values.fix) throw new UsageError("--from goes with --fix.");
  if (values.fix) fixFiles(values.content, values.from);
  const { progress, clear } = progressDisplay();
  const options = { ...(await setupFor(values.content)), release: values.release, progress };
  const { problems } = await loadSite(folderSource(values.content), options).finally(clear);
  console.log(format(problems, values.release));
  return problems.some(({ severity }) => severity === "error") ? 1 : 0;
}
