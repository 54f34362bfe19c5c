import { appendFileSync } from "node:fs";
import { problemText, tally } from "../core/problems/problem-text.ts";
import type { Problem } from "../core/problems/problems.ts";
import { fenceCode, summaryOf } from "../core/problems/step-summary.ts";

// GitHub shows ten annotations of each severity in a step.
const shownAnnotations = 10;

const escapeData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

function annotation({ severity, file, line, column, message, hint }: Problem): string {
  return `::${severity} file=${escapeProperty(file)},line=${line},col=${column}::${escapeData(`${message}\n${hint}`)}`;
}

function summary(problems: Problem[]): string {
  const errorsFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const parts = errorsFirst.map((problem) => fenceCode(problemText(problem), "text"));
  return summaryOf([`## Content check\n\n${tally(problems)}`, ...parts], "This step's log has the rest.");
}

/** Annotates the faulty lines of a pull request, and writes the full list to the step's summary. */
export function githubReport(problems: Problem[], summaryFile: string | undefined): string {
  if (summaryFile) appendFileSync(summaryFile, summary(problems));
  const isCut = ["error", "warning"].some(
    (kind) => problems.filter(({ severity }) => severity === kind).length > shownAnnotations,
  );
  const notice = isCut
    ? ["::notice::Only the first problems are marked in the files. The summary lists them all."]
    : [];
  return [...problems.map(annotation), ...notice, tally(problems)].join("\n");
}
