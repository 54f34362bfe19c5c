// Tidies the words of a paste, and joins its lines for a field that has only one.
import { dequal } from "dequal";
import { atLevel, spellOutLevel } from "../../model/content/raised-figures.ts";
import {
  type PastedBlock,
  bullet,
  type PastedLine,
  plainRun,
  type Remarks,
  type Run,
  textOfRuns,
} from "./pasted.ts";

/** Word cuts a text wherever its language or spelling check changes, also inside an exponent. */
function joinAlike(runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    const isAlike = last && !run.isChip && dequal({ ...last, text: "" }, { ...run, text: "" });
    if (isAlike) last.text += run.text;
    else joined.push({ ...run });
  }
  return joined;
}

/** Whether raised text keeps its meaning when it is not raised: ®, a footnote's * or [1], the ending of 1st or 2ème. */
const meansTheSame = (before: string, text: string): boolean =>
  /^[\s®™©°*†‡]*$|^\[\w+\]$/.test(text) ||
  (/\d$/.test(before) && /^(st|nd|rd|th|ers?|[èe]mes?|ère|re)\s*$/.test(text));

function withLevelWritten({ level, ...run }: Run, before: string, remarks: Remarks): Run {
  if (!level || (level === "raised" && meansTheSame(before, run.text))) return run;
  const shifted = atLevel(run.text, level);
  const text = shifted ?? spellOutLevel(run.text, level);
  if (!shifted)
    remarks.add(`“${run.text.trim()}” cannot be ${level} here, so it is written as ${text.trim()}.`);
  return { ...run, text };
}

const endsInFigure = (text: string): boolean => /\p{N}\s*$/u.test(text);
const startsWithFigure = (text: string): boolean => /^\s*[-−+<>≤≥]?\p{N}/u.test(text);

/** Turns each of these breaks into a space, or between two figures into a semicolon, since 5 100 is one number. */
function withoutBreaks(runs: Run[], breaks: RegExp): Run[] {
  const whole = textOfRuns(runs);
  let start = 0;
  return runs.map((run) => {
    const runStart = start;
    start += run.text.length;
    const text = run.text.replace(breaks, (found: string, offset: number) => {
      const [from, to] = [runStart + offset, runStart + offset + found.length];
      const isBetweenFigures =
        endsInFigure(whole.slice(Math.max(0, from - 9), from)) && startsWithFigure(whole.slice(to, to + 9));
      return isBetweenFigures ? "; " : " ";
    });
    return { ...run, text };
  });
}

/** One space between words, also where two runs meet. */
function withSingleSpaces(runs: Run[]): Run[] {
  let isAfterSpace = false;
  return runs.flatMap((run) => {
    const spaced = run.text.replace(/[ \u00a0]{2,}/g, " ").replace(/ ?\n ?/g, "\n");
    const text = isAfterSpace ? spaced.replace(/^ /, "") : spaced;
    if (text) isAfterSpace = /[ \n]$/.test(text);
    return text ? { ...run, text } : [];
  });
}

export function tidyRuns(runs: Run[], remarks: Remarks): Run[] {
  const joined = joinAlike(runs);
  const levelled = joined.map((run, index) => withLevelWritten(run, joined[index - 1]?.text ?? "", remarks));
  return withSingleSpaces(withoutBreaks(levelled, /\t+/g));
}

export function trimRuns(runs: Run[]): Run[] {
  const hasWords = ({ text }: Run): boolean => text.trim() !== "";
  const inside = runs.slice(runs.findIndex(hasWords), runs.findLastIndex(hasWords) + 1);
  return inside.map((run, index) => {
    const text = index === 0 ? run.text.trimStart() : run.text;
    return { ...run, text: index === inside.length - 1 ? text.trimEnd() : text };
  });
}

const joinWith = (parts: Run[][], separator: string): Run[] =>
  parts.flatMap((part, index) => (index > 0 ? [plainRun(separator), ...part] : part));

/** A line's runs, with an item's number or letter in front as text. */
export const withMarker = ({ runs, item: { marker } = { depth: 0 } }: PastedLine): Run[] =>
  marker === undefined || marker === bullet
    ? runs
    : [plainRun(typeof marker === "number" ? `${marker}. ` : `${marker} `), ...runs];

/** Cells are set apart by commas, and rows and items by semicolons. */
export function asOneLine(blocks: PastedBlock[]): Run[] {
  const parts = blocks.flatMap((block) =>
    "grid" in block
      ? block.grid.map((row) => ({
          runs: joinWith(
            row.map((cell) => (cell.length > 0 ? cell : [plainRun("–")])),
            ", ",
          ),
          isListed: true,
        }))
      : { runs: withMarker(block), isListed: block.item !== undefined },
  );
  const runs = parts.flatMap((part, index) => {
    const previous = parts[index - 1];
    const isOpenEnded = previous?.isListed && !/[.;:,!?]$/.test(textOfRuns(previous.runs));
    return previous ? [plainRun(isOpenEnded ? "; " : "\n"), ...part.runs] : part.runs;
  });
  return withSingleSpaces(withoutBreaks(runs, /\n+/g));
}

/** Strips formatting for a plain field. Struck-out words are dropped, as they would otherwise read as valid. */
export function withoutFormatting(runs: Run[], remarks: Remarks): Run[] {
  const kept = runs.flatMap(({ text, marks, link, isChip }) => {
    if (link) remarks.add("This field cannot hold a link, so only its words were kept.");
    if (!marks.delete || !text.trim()) return { ...plainRun(text), isChip };
    remarks.add(`This field cannot show struck-out text, so “${text.trim().slice(0, 60)}” was left out.`);
    return [];
  });
  return withSingleSpaces(kept);
}
