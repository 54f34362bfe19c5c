import { limits } from "../limits.ts";
import { figure } from "../phrasing.ts";
import type { Trap } from "./markdown-traps.ts";

const tooMuch = (index: number, message: string): Trap => ({
  index,
  isError: true,
  message,
  hint: "Split it into shorter, plainer texts.",
});

export const tooDeep = (index: number): Trap =>
  tooMuch(index, `Formatting is nested more than ${limits.markdownDepth} deep.`);

const listOrQuoteMark = String.raw`(?:>|[-+*][ \t]|\d+[.)][ \t])`;
const deeplyNested = new RegExp(
  String.raw`^(?:[ \t]*${listOrQuoteMark}){${limits.markdownDepth}}|^[ \t]{${2 * limits.markdownDepth},}${listOrQuoteMark}`,
  "m",
);

/** Turns away, before it is parsed, a text that would keep the parser busy for minutes. */
export function limitPassed(source: string): Trap | undefined {
  const longer = (limit: number, unit: string): Trap =>
    tooMuch(0, `This text is longer than the limit of ${figure(limit)} ${unit}.`);
  if (source.length > limits.markdownCharacters) return longer(limits.markdownCharacters, "characters");
  if (source.split(/\r\n?|\n/).length > limits.markdownLines) return longer(limits.markdownLines, "lines");
  if (source.split("|").length > limits.markdownTableCells)
    return longer(limits.markdownTableCells, "table cells");
  const nested = source.search(deeplyNested);
  if (nested >= 0) return tooDeep(nested);
  const most = limits.markdownMarksPerParagraph;
  const crowded = source.split(/\n\s*\n/).find((part) => part.split(/[*_~<[\]]/).length > most);
  const message = `This paragraph has more than the limit of ${figure(most)} formatting marks.`;
  return crowded === undefined ? undefined : tooMuch(source.indexOf(crowded), message);
}
