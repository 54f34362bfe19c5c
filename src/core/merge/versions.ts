// What every part of the three-way merge shares: the three versions, and the way to ask about them.
import { dequal } from "dequal";
import type { JsonPath } from "../../model/content/place.ts";

export type Side = "mine" | "theirs";

export type Versions<Value> = Record<"base" | Side, Value>;

/** A side that has deleted the thing has no text. */
export type Texts = Versions<string | undefined>;

export const sides = ["mine", "theirs"] as const;

export const otherSide = (side: Side): Side => (side === "mine" ? "theirs" : "mine");

export const mapVersions = <From, To>(
  { base, mine, theirs }: Versions<From>,
  convert: (value: From, version: "base" | Side) => To,
): Versions<To> => ({
  base: convert(base, "base"),
  mine: convert(mine, "mine"),
  theirs: convert(theirs, "theirs"),
});

/** The side that holds, if only one has made a change or both have made the same. */
export function unopposedSide({ base, mine, theirs }: Versions<unknown>): Side | undefined {
  if (dequal(mine, base) || dequal(mine, theirs)) return "theirs";
  return dequal(theirs, base) ? "mine" : undefined;
}

/** `together` makes both changes in one thing, and `both` keeps the two things next to each other. */
export type Answer = Side | "together" | "both";

/**
 * Why the merge cannot go on by itself. Both have `changed` one thing, or `added` two things of one name. It is
 * `unclear` whether they have changed the same thing, or what its order is. A file is `broken`, or has `moved`.
 */
export type Reason = "changed" | "added" | "unclear" | "broken" | "moved";

/** What each answer leads to. A side that has deleted the thing has no value. */
type Choices<Value> = Record<Side, Value[]> & Partial<Record<Answer, Value[]>>;

export interface Question<Value> {
  /** In my version, as far as that still has it. */
  path: JsonPath;
  reason: Reason;
  base: Value[];
  choices: Choices<Value>;
}

export type Ask<Value = string> = (question: Question<Value>) => Answer;

export const asList = <Value>(value: Value | undefined): Value[] => (value === undefined ? [] : [value]);

/** Asks about a part of something. The question's path then starts with that part's step. */
export const within = <Value>(ask: Ask<Value>, step: string | number | undefined): Ask<Value> =>
  step === undefined ? ask : (question) => ask({ ...question, path: [step, ...question.path] });

/** Passes questions on with their values in another form. */
export const convertQuestions =
  <From, To>(ask: Ask<To>, convert: (value: From) => To): Ask<From> =>
  ({ base, choices: { mine, theirs, together, both }, ...question }) =>
    ask({
      ...question,
      base: base.map(convert),
      choices: {
        mine: mine.map(convert),
        theirs: theirs.map(convert),
        together: together?.map(convert),
        both: both?.map(convert),
      },
    });

/** Asks which version to keep, and gives it. `more` holds the answers beyond the two sides. */
export function askWhich<Value>(
  ask: Ask<Value>,
  reason: Reason,
  versions: Versions<Value | undefined>,
  more: Partial<Choices<Value>> = {},
): Value[] {
  const { base, ...ofSides } = mapVersions(versions, asList);
  const choices: Choices<Value> = { ...ofSides, ...more };
  return choices[ask({ path: [], reason, base, choices })] ?? choices.mine;
}

/** Merges something that has no parts. */
export function mergeWhole<Value>(versions: Versions<Value | undefined>, ask: Ask<Value>): Value | undefined {
  const side = unopposedSide(versions);
  return side ? versions[side] : askWhich(ask, "changed", versions)[0];
}

/** Runs a merge without asking anything, and returns undefined if it has a question. */
export function tryMerge<Value>(merge: (ask: () => Answer) => Value | undefined): Value[] | undefined {
  let hasQuestion = false;
  const result = merge(() => {
    hasQuestion = true;
    return "mine";
  });
  return hasQuestion || result === undefined ? undefined : [result];
}
