import { join } from "node:path";
import { problemText } from "../../src/core/problems/problem-text.ts";
import {
  contentIn,
  type Files,
  fixture,
  load,
  type Overrides,
  pageWith,
  projectRoot,
  frozenText,
  textOf,
  withOverrides,
} from "../support/content.ts";

const withoutConstants = (path: string) => frozenText(path).replace(/\{\{.*?\}\}/g, "600");

const files: Files = {
  ...contentIn(join(projectRoot, "tests", "fixtures", "small-site")),
  "labels.json": withoutConstants("labels.json"),
  "inquiry.json": withoutConstants("inquiry.json"),
  "pages/pool.json": fixture("mistakes/clean.json"),
  "media/pool.svg": fixture("mistakes/pool.svg"),
};

export const pool = "pages/pool.json";

/** A site of four pages, whose lines no editor moves. */
export const smallSite = (overrides: Overrides = {}): Files => withOverrides(files, overrides);

export const smallText = (path: string): string => textOf(files, path);

/** One of its files, with the first match replaced. */
export function edited(path: string, from: string | RegExp, to: string): Record<string, string> {
  const text = smallText(path).replace(from, () => to);
  if (text === smallText(path)) throw new Error(`${path} has no ${from}.`);
  return { [path]: text };
}

/** The site with one more block at the top of its home page. */
export const withBlock = (block: object): Overrides => ({
  "pages/home.json": pageWith([block, { type: "text", file: "text/welcome.md" }], {
    title: "Home",
    description: "The first page.",
  }),
});

export const problemsIn = async (overrides: Overrides) => (await load(smallSite(overrides))).problems;

/** Each problem as an editor reads it. */
export const reportOn = async (overrides: Overrides) => (await problemsIn(overrides)).map(problemText);
