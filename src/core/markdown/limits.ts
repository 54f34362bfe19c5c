import { limits } from "../limits.ts";
import { formatNumber } from "../problems/phrasing.ts";
import type { Trap } from "./traps.ts";

const tooMuch = (index: number, message: string): Trap => ({
  index,
  isError: true,
  message,
  hint: "Split it into shorter, plainer texts.",
});

export const tooDeep = (index: number): Trap =>
  tooMuch(index, `Formatting is nested more than ${limits.markdownDepth} deep.`);

const listMark = String.raw`(?:[-+*]|\d+[.)])[ \t]`;
const listOrQuoteMark = `(?:>|${listMark})`;
const deeplyNested = new RegExp(
  String.raw`^(?:[ \t]*${listOrQuoteMark}){${limits.markdownDepth + 1}}|^[ \t]{${4 * limits.markdownDepth},}${listOrQuoteMark}`,
  "m",
);
const listItem = new RegExp(String.raw`^[ \t]*${listMark}`, "m");
const tableRule = /^(?=.*\|)(?=.*-)[ \t|:-]+$/;

const isTable = ([, second = ""]: string[]): boolean => tableRule.test(second);
const cellsIn = (row: string): number =>
  row
    .trim()
    .replace(/^\||\|$/g, "")
    .split("|").length;

/** What the parser reads as one run of text: a paragraph, a list's item or a table's row. */
function runsOf(lines: string[]): string[] {
  if (isTable(lines)) return lines;
  // After a line of text, only a bullet or the number 1 starts a list.
  const start = lines.findIndex(
    (line, at) => listItem.test(line) && (at === 0 || /^\s*([-+*]|1[.)])/.test(line)),
  );
  if (start < 0) return [lines.join("\n")];
  return [lines.slice(0, start).join("\n"), ...lines.slice(start).join("\n").split(listItem)];
}

/** Rejects a text that would keep the parser busy for minutes, before it is parsed. */
export function limitPassed(source: string, hasBlocks: boolean): Trap | undefined {
  const longer = (limit: number, unit: string): Trap =>
    tooMuch(0, `This text is longer than the limit of ${formatNumber(limit)} ${unit}.`);
  if (source.length > limits.markdownCharacters) return longer(limits.markdownCharacters, "characters");
  const text = source.trimEnd().replace(/\r\n?/g, "\n");
  if (text.split("\n").length > limits.markdownLines) return longer(limits.markdownLines, "lines");
  const rows = text.split("\n").filter((line) => line.includes("|") && !tableRule.test(line));
  if (rows.reduce((cells, row) => cells + cellsIn(row), 0) > limits.markdownTableCells)
    return longer(limits.markdownTableCells, "table cells");
  const nested = source.search(deeplyNested);
  if (nested >= 0) return tooDeep(nested);
  const most = limits.markdownMarksPerParagraph;
  const crowded = text
    .split(/\n\s*\n/)
    .flatMap((part) => (hasBlocks ? runsOf(part.split("\n")) : part))
    .find((run) => run.split(/[*_~<[\]]/).length - 1 > most);
  if (crowded === undefined) return undefined;
  const message = `This paragraph has more than the limit of ${formatNumber(most)} formatting marks.`;
  return tooMuch(Math.max(0, source.indexOf(crowded.split("\n")[0] ?? "")), message);
}
