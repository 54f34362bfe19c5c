import { isList, wordsAt } from "../../../model/content/json.ts";

/** The facts of a test that the table and the spreadsheet hold, from left to right. */
export const columns = [
  "code",
  "name",
  "sector",
  "standards",
  "turnaround",
  "sample",
  "price",
  "accredited",
] as const;

export type Column = (typeof columns)[number];

/** A fact that is undefined is not in the file, or is to go from it. */
export type Facts = Partial<Record<Column, unknown>>;

export const headingOf = (column: string): string => column.charAt(0).toUpperCase() + column.slice(1);

export const eachColumn = <Value>(make: (column: Column) => Value): Record<Column, Value> => ({
  code: make("code"),
  name: make("name"),
  sector: make("sector"),
  standards: make("standards"),
  turnaround: make("turnaround"),
  sample: make("sample"),
  price: make("price"),
  accredited: make("accredited"),
});

/** A fact as a cell shows it. */
export function textOfFact(fact: unknown): string {
  if (typeof fact === "boolean") return fact ? "Yes" : "No";
  return isList(fact) ? fact.map((each) => wordsAt(each)).join("; ") : wordsAt(fact);
}

/** The form in which two cells are compared, since programs differ in their spaces and accents. */
export const comparable = (text: string): string => text.replace(/\s+/g, " ").trim().normalize("NFC");
