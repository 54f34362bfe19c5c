import { serverTaskNames } from "../../model/api/staff.ts";
import { checklist } from "../check/release.ts";
import { groupBy } from "../helpers/group-by.ts";
import { formatCount } from "./phrasing.ts";
import type { Problem } from "./problems.ts";

const excerptWidth = 100;

/** The faulty line with a marker under it. Of a long line, only the part around the marker. */
function excerptOf({ line, column, lineText }: Problem): string[] {
  if (!lineText) return [];
  const from = column > excerptWidth - 20 ? column - excerptWidth / 2 : 0;
  const [opening, ending] = [from > 0 ? "…" : "", lineText.length > from + excerptWidth ? "…" : ""];
  // A control character could redraw the terminal, and a tab would move the marker.
  const shown = lineText.slice(from, from + excerptWidth).replace(/\p{Cc}/gu, " ");
  const margin = " ".repeat(String(line).length);
  return [
    `${line} | ${opening}${shown}${ending}`,
    `${margin} | ${" ".repeat(opening.length + column - 1 - from)}^`,
  ];
}

export function problemText(problem: Problem): string {
  const { severity, file, line, column, message, hint } = problem;
  const details = [...excerptOf(problem), hint].map((text) => `  ${text}`);
  return [`${file}:${line}:${column} ${severity}: ${message}`, ...details].join("\n");
}

export function tally(problems: Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (problems.length === 0) return "No problems found.";
  return `${formatCount(errors, "error")} and ${formatCount(problems.length - errors, "warning")}.`;
}

export const problemsText = (problems: Problem[]): string =>
  [...problems.map(problemText), tally(problems)].join("\n\n");

/** What is left to do before going live, part by part, after any ordinary problems. */
export function checklistText(problems: Problem[]): string {
  const groups = groupBy(problems, ({ group }) => group);
  const parts = Object.values(checklist).map((name) => {
    const items = groups.get(name) ?? [];
    const heading = items.length > 0 ? `[ ] ${name}: ${items.length} to do` : `[x] ${name}`;
    return [heading, ...items.map((item) => problemText({ ...item, lineText: "" }))].join("\n");
  });
  return [
    ...(groups.get(undefined) ?? []).map(problemText),
    "Launch checklist",
    ...parts,
    ["On the server, which the check cannot see:", ...Object.values(serverTaskNames)].join("\n  "),
    tally(problems),
  ].join("\n\n");
}
