import { expect, test } from "vitest";
import { needsTranslation } from "../../src/core/translate/texts.ts";
import { fillGaps, withPluralLanguage } from "../../src/model/content/wording.ts";
import { load } from "../support/content.ts";
import { smallSite, smallText } from "./small-site.ts";

const counted = (label: string, counts: number[]) => counts.map((count) => fillGaps(label, { count }));

test.each([
  ["en", "{count|test|tests}", [0, 1, 2], ["tests", "test", "tests"]],
  ["fr", "{count|essai|essais}", [0, 1, 2, 1e6], ["essai", "essai", "essais", "essais"]],
  ["pl", "{count|test|testy|testów}", [1, 2, 5, 22], ["test", "testy", "testów", "testy"]],
  ["en", "test{count||s}", [1, 2], ["test", "tests"]],
])("in %s, %s takes the form of its number", (language, label, counts, forms) =>
  expect(counted(withPluralLanguage(label, language), counts)).toEqual(forms),
);

const bilingual = (results: string) =>
  smallSite({
    "site.json": {
      ...JSON.parse(smallText("site.json")),
      translations: [{ language: "fr", name: "Français" }],
    },
    "labels.json": { search: { results } },
  });

test("a label follows the rules of the language that it is written in", async () => {
  const resultsInFrench = async (results: string) =>
    counted((await load(bilingual(results))).site.translations()[0].shared.labels.search.results, [0, 1, 2]);
  expect(await resultsInFrench("Results: {count}")).toEqual(["0 résultat", "1 résultat", "2 résultats"]);
  expect(await resultsInFrench("{count} {count|hit|hits}")).toEqual(["0 hits", "1 hit", "2 hits"]);
});

test("forms for a number that the label is not given are reported", async () => {
  const { problems } = await load(bilingual("{count} {cuont|hit|hits}"));
  expect(problems.map(({ message }) => message)).toContainEqual(expect.stringContaining("{cuont|hit|hits}"));
});

test("an abbreviation wants a translation, and a unit or a code does not", () => {
  const texts = ["e.g. +230 5000 0000", "9 a.m.", "0.5 g/l", "ISO 11731", "+230 5000 0000"];
  expect(texts.filter(needsTranslation)).toEqual(texts.slice(0, 2));
});
