// What a typed, pasted or imported cell means. All three go through here.
import { listAt, wordsAt } from "../../../model/content/json.ts";
import { withoutControls } from "../../../model/content/wording.ts";
import { withoutNoise } from "../../../model/lab/prices.ts";
import { withoutAccents } from "../../../model/site/routes.ts";
import { constantsOf } from "../../edit/constants.ts";
import { type Files, jsonIn } from "../../edit/files.ts";
import { limits } from "../../limits.ts";
import { formatNumber, quote, quoteList } from "../../problems/phrasing.ts";
import { nearest } from "../../problems/suggest.ts";
import { type Constants, constantsIn, sharedValue } from "../../read/constants.ts";
import { type Column, comparable, textOfFact } from "./columns.ts";
import { CellFault, checkedAmount, type Currency, describeCurrency, readPrice } from "./read-price.ts";
import type { WrittenTest } from "./written-tests.ts";

export type CellValue = string | number;

/** What the site lets a cell hold. */
export interface CellRules {
  constants: Constants;
  currency: Currency;
  /** As site.json writes them. */
  sectors: string[];
  /** Each with the words that stand for it, its id first. */
  accreditations: string[][];
  /** Whether the prices around this one have a comma before their decimals. */
  isCommaDecimal?: boolean;
}

export function cellRulesOf(files: Files): CellRules {
  const [site, constants] = [jsonIn(files, "site.json"), constantsOf(files)];
  const textsAt = (holder: unknown, ...names: string[]): string[] =>
    names.map((name) => constants.expand(wordsAt(holder, ...name.split("."))));
  const [currency = "", note] = textsAt(site, "prices.currency", "prices.note");
  return {
    constants,
    currency: describeCurrency(currency, note),
    sectors: listAt(site, "sectors").map((sector) => wordsAt(sector)),
    accreditations: listAt(site, "accreditations").map((each) =>
      textsAt(each, "id", "name", "standard", "number"),
    ),
  };
}

/** The form in which a heading or a choice is recognised. */
export const looseForm = (text: string): string => comparable(withoutAccents(text)).toLowerCase();

/** A cell on one line, without the characters that cannot be seen. */
export const tidyCell = (value: CellValue): string =>
  typeof value === "number"
    ? String(withoutNoise(value))
    : withoutControls(value)
        .replace(/[\u00ad\u200b\ufeff]/g, "")
        .trim()
        .replace(/(?<=\d)\s*\n\s*(?=\d)/g, "; ")
        .replace(/\s*[\n\t]\s*| {2,}/g, " ")
        .normalize("NFC");

export class UnknownSector extends CellFault {
  readonly sector: string;

  constructor(sector: string, known: string[]) {
    const meant = nearest(sector, known);
    const hint = meant
      ? `Did you mean ${quote(meant)}?`
      : known.length > 0 && `It has ${quoteList(known, "and")}.`;
    super(`The site has no sector called ${quote(sector)}.${hint ? ` ${hint}` : ""}`);
    this.sector = sector;
  }
}

function readSector(text: string, { sectors, constants }: CellRules): string {
  const names = sectors.map((sector) => constants.expand(sector));
  const exact = sectors[names.indexOf(text)];
  const sector = exact ?? sectors[names.map(looseForm).indexOf(looseForm(text))];
  if (sector === undefined) throw new UnknownSector(text, names);
  return sector;
}

const yesWords = ["yes", "y", "true", "1", "x", "✓", "✔", "accredited", "oui", "vrai"];
const noWords = ["no", "n", "false", "0", "not accredited", "non", "faux"];

function readMark(text: string, { accreditations }: CellRules): string | boolean {
  const word = looseForm(text);
  const ids = accreditations.map(([id = ""]) => id);
  const named = ids.filter((_, index) => accreditations[index]?.map(looseForm).includes(word));
  const id = ids.find((each) => each === text) ?? (named.length === 1 ? named[0] : undefined);
  if (id) return id;
  if (yesWords.includes(word) || noWords.includes(word)) return yesWords.includes(word);
  const choices = quoteList(named.length > 0 ? named : [...ids, "Yes", "No"], "or");
  throw new CellFault(`${quote(text)} does not say which accreditation covers the test. Write ${choices}.`);
}

/** A comma parts two standards only before a name in capitals, so that "APHA 4500, 23rd ed." stays one. */
const readStandards = (value: CellValue): string[] =>
  String(value)
    .split(/[;\r\n]|,\s*(?=\p{Lu}{2})/u)
    .map(tidyCell)
    .filter(Boolean);

/** The fact that a cell states. It is undefined for an empty cell or a dash. Throws a `CellFault`. */
export function readCell(column: Column, value: CellValue, rules: CellRules): unknown {
  const text = tidyCell(value);
  if (/^[-–—]?$/.test(text)) return undefined;
  if (text.length > limits.valueCharacters)
    throw new CellFault(
      `This is longer than the limit of ${formatNumber(limits.valueCharacters)} characters.`,
    );
  if (/\{\{|\}\}/.test(rules.constants.expand(text)))
    throw new CellFault(`${quote(text)} has double braces, but names no shared value. Leave the braces out.`);
  if (column === "sector") return readSector(text, rules);
  if (column === "accredited") return readMark(text, rules);
  if (column === "standards") return readStandards(value).length > 0 ? readStandards(value) : undefined;
  if (column !== "price") return text;
  const { currency, isCommaDecimal } = rules;
  return typeof value === "number"
    ? checkedAmount(value, currency)
    : readPrice(text, currency, isCommaDecimal);
}

/** A change that would part a test from a value that other places show too. */
export class SharedValueLost extends CellFault {}

/** Puts the constants that a fact had back in for their values. */
function withConstantsKept(fact: unknown, earlier: unknown, { constants }: CellRules): unknown {
  return [...new Set(constantsIn(textOfFact(earlier)))].reduce((kept, name) => {
    const [reference, value] = [`{{${name}}}`, constants.expand(`{{${name}}}`)];
    const escaped = value.replace(/[^\p{L}\p{N}\s]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
    const standingAlone = new RegExp(`(?<![\\p{L}\\p{N}]|\\d[.,])${escaped}(?![\\p{L}\\p{N}]|[.,]\\d)`, "u");
    const restore = (text: unknown): unknown =>
      typeof text === "string" ? text.replace(standingAlone, () => reference) : text;
    const restored = constantsIn(textOfFact(kept)).includes(name)
      ? kept
      : Array.isArray(kept)
        ? kept.map(restore)
        : restore(kept);
    if (constantsIn(textOfFact(restored)).includes(name)) return restored;
    throw new SharedValueLost(
      `${quote(value)} is the ${sharedValue(name)}. Change it there, so that every place agrees.`,
    );
  }, fact);
}

/** Whether a fact says what a cell says already. "Yes" says nothing new of a test that names its accreditation. */
export function saysTheSame(column: Column, fact: unknown, cell: string, { constants }: CellRules): boolean {
  if (column === "accredited" && fact === true) return !["", "No"].includes(cell);
  return comparable(constants.expand(textOfFact(fact))) === comparable(cell);
}

/** What a test's file is to say for a new fact. Throws if the test cannot take it. */
export function factToWrite(test: WrittenTest, column: Column, fact: unknown, rules: CellRules): unknown {
  const needed = test.page === undefined ? ["name", "sector"] : test.label === undefined ? ["sector"] : [];
  if (fact === undefined && needed.includes(column)) throw new CellFault(`A test needs its ${column}.`);
  return column === "sector" ? fact : withConstantsKept(fact, test.facts[column], rules);
}
