import { expect, test } from "vitest";
import { suggestName } from "../../src/core/edit/names.ts";
import { numbersIn } from "../../src/core/edit/numbers.ts";

test.each([
  ["0.05", ["0.05"]],
  ["0.10", ["0.10"]],
  ["6,5", ["6.5"]],
  ["0,200", ["0.200"]],
  [",5", ["0.5"]],
  ["007", ["7"]],
  ["0", ["0"]],
  ["100.", ["100"]],
  [" −20 ", ["-20"]],
  ["1e-3", ["1e-3"]],
  ["1 200,50", ["1200.50"]],
  ["1,200.50", ["1200.50"]],
  ["1,200,000", ["1200000"]],
  ["1,200", ["1.200", "1200"]],
  ...["", "-", ".", "5 10", "1.2.3", "5 days", "10⁶", "0x10", "e5"].map((typed) => [typed, []]),
])("%j can mean %j", (typed, numbers) => expect(numbersIn(typed)).toEqual(numbers));

test.each([
  ["Analyse des œufs", "analyse-des-oeufs"],
  ["Œufs, Straße, Ærø", "oeufs-strasse-aero"],
  ["Lead at 10 µg", "lead-at-10-ug"],
  ["CaCO₃ up to 10⁶", "caco3-up-to-10-6"],
  ["10¹²", "10-12"],
])("%s is named %s", (title, name) => expect(suggestName(title)).toBe(name));
