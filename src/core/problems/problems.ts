import { limits } from "../limits.ts";
import { memoize } from "../helpers/memoize.ts";
import type { JsonPath, Place } from "../../model/content/place.ts";

export interface TextFile {
  /** The path, relative to the content folder. */
  path: string;
  text: string;
}

/** A character of a file. */
export interface SourcePosition {
  file: TextFile;
  offset: number;
  /** The path of the value that the character is in. A syntax error has none. */
  path?: JsonPath;
}

/** What the editor's forms show in place of a message or a hint that speaks of JSON, files or commands. */
interface FormAdvice {
  formMessage?: string;
  formHint?: string;
  /** The field that the place lacks, to which the editor leads. */
  lacks?: string;
}

/** What is wrong, and what to do about it, for someone who edits the files. */
export interface Advice extends FormAdvice {
  message: string;
  hint: string;
  /** The part of the launch checklist that it belongs to. */
  group?: string;
  /** Warnings that the editor has its own way to settle. */
  topic?: "unused" | "untranslated" | "review";
}

export interface Problem extends Advice, Place {
  severity: "error" | "warning";
  line: number;
  column: number;
  /** The faulty line. It is empty when the problem is about a whole file. */
  lineText: string;
}

/** A form's wording for a mistake that was typed into the file itself, which no control can correct. */
export const correctInText = (position: SourcePosition): FormAdvice => ({
  formMessage: `This file has a mistake in its text, on line ${lineAndColumn(position).line}.`,
  formHint: "Choose “Show as text” under “More actions” to correct it.",
});

export const wholeFile = (path: string): SourcePosition => ({ file: { path, text: "" }, offset: 0 });

const lineStartsOf = memoize(({ text }: Pick<TextFile, "text">): number[] => [
  0,
  ...[...text.matchAll(/\r\n?|\n/g)].map((end) => end.index + end[0].length),
]);

function lastAtOrBefore(rising: number[], value: number): number {
  let [low, high] = [0, rising.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((rising[middle] ?? 0) <= value) low = middle;
    else high = middle;
  }
  return low;
}

export function lineAndColumn({
  file,
  offset,
}: SourcePosition): Pick<Problem, "line" | "column" | "lineText"> {
  const starts = lineStartsOf(file);
  const index = lastAtOrBefore(starts, offset);
  const start = starts[index] ?? 0;
  const lineText = file.text.slice(start, starts[index + 1]).trimEnd();
  return { line: index + 1, column: offset - start + 1, lineText };
}

const tooMany = (severity: string): Advice => ({
  message: `This file has more than ${limits.problemsPerFile} ${severity}s, and the rest are not listed.`,
  hint: "Correct those that are, and check again.",
});

/** Collects the problems of one run. One that is met twice, as in a page that two others embed, counts once. */
export class Problems {
  /** The paths of the files that have an error. */
  readonly faultyFiles = new Set<string>();
  readonly #found = new Map<string, Problem>();
  readonly #counts = { error: new Map<string, number>(), warning: new Map<string, number>() };
  readonly #folder: string;
  readonly #warned: Problems | undefined;

  constructor(folder: string, warned?: Problems) {
    this.#folder = folder;
    this.#warned = warned;
  }

  /** A collector whose errors are only warnings in this one. */
  lenient(): Problems {
    return new Problems(this.#folder, this);
  }

  get hasErrors(): boolean {
    return this.faultyFiles.size > 0 || this.#warned?.hasErrors === true;
  }

  error(place: SourcePosition, message: string, hint: string, inForm?: FormAdvice): undefined {
    this.add("error", place, { ...inForm, message, hint });
  }

  warn(place: SourcePosition, message: string, hint: string, more?: Partial<Advice>): undefined {
    this.add("warning", place, { ...more, message, hint });
  }

  /** Whether a file has so many errors that looking for more would only take time. */
  isFull({ path }: TextFile): boolean {
    return (this.#counts.error.get(path) ?? 0) > limits.problemsPerFile;
  }

  add(severity: Problem["severity"], place: SourcePosition, advice: Advice): undefined {
    this.#warned?.add("warning", place, advice);
    const { path } = place.file;
    const count = this.#counts[severity].get(path) ?? 0;
    if (count > limits.problemsPerFile) return;
    const key = `${path}\n${place.offset}\n${advice.message}`;
    if (this.#found.has(key)) return;
    this.#counts[severity].set(path, count + 1);
    if (severity === "error") this.faultyFiles.add(path);
    const { message, hint, formMessage, formHint, lacks, group, topic } =
      count < limits.problemsPerFile ? advice : tooMany(severity);
    this.#found.set(key, {
      severity,
      file: this.#folder ? `${this.#folder}/${path}` : path,
      path: place.path ?? [],
      ...lineAndColumn(place),
      message,
      hint,
      ...(formMessage && { formMessage }),
      ...(formHint && { formHint }),
      ...(lacks && { lacks }),
      ...(group && { group }),
      ...(topic && { topic }),
    });
  }

  list(): Problem[] {
    return [...this.#found.values()].toSorted(
      (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
    );
  }
}
