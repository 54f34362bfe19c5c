// Which tests a visitor's words and choices leave.
import { standingOf } from "../../model/lab/accreditation.ts";
import type { TestSummary } from "../../model/lab/tests.ts";
import { formsOf, splitWords, termOf } from "../../model/site/search.ts";

export const leadingStandards = (test: TestSummary): string[] => test.ownStandards ?? test.standards;

/** The values of the filter by accreditation that a test answers to. */
export function accreditationChoices(test: TestSummary): string[] {
  const standing = standingOf(test);
  if (standing !== "accredited") return standing === "notAccredited" ? ["no"] : [];
  return typeof test.accredited === "string" ? ["yes", test.accredited] : ["yes"];
}

/** Finds the ids of the tests that have a word starting with each typed one. A test may come in several languages. */
export function createMatcher(tests: TestSummary[], fillerWords: string): (text: string) => Set<string> {
  const fillers = splitWords(fillerWords).map(termOf);
  // A catalogue has few words, and uses each of them often.
  const known = new Map<string, string>();
  const termsOfWord = (word: string): string =>
    known.get(word) ?? known.set(word, formsOf(word).map(termOf).join(" ")).get(word) ?? "";
  const termsOf = (test: TestSummary): string => {
    const { name, description, code, otherNames, sector } = test;
    const words = splitWords(
      [name, description, leadingStandards(test), code, otherNames, sector].flat().join(" "),
    );
    return ` ${words.map(termsOfWord).join(" ")}`;
  };
  const terms: string[] = [];
  return (text) => {
    const starts = splitWords(text)
      .map(termOf)
      .filter((term) => !fillers.includes(term));
    const found = tests.filter((test, index) =>
      starts.every((start) => (terms[index] ??= termsOf(test)).includes(` ${start}`)),
    );
    return new Set(found.map(({ id }) => id));
  };
}
