import { withoutNoise } from "../../../model/lab/prices.ts";
import { numbersIn } from "../../edit/numbers.ts";
import { quote } from "../../problems/phrasing.ts";

/** A cell that cannot be taken. Its message names the cause and what to do. */
export class CellFault extends Error {}

/** How a site's prices are written. */
export interface Currency {
  /** Its code and signs, in small letters, and the site's note on prices. */
  marks: string[];
  decimals: number;
}

const highestPrice = 1e9;

export function describeCurrency(code: string, note = ""): Currency {
  if (!/^[A-Z]{3}$/.test(code)) return { marks: [], decimals: 2 };
  const formats = (["narrowSymbol", "symbol"] as const).map(
    (currencyDisplay) => new Intl.NumberFormat("en", { style: "currency", currency: code, currencyDisplay }),
  );
  const signs = formats.flatMap((format) =>
    format.formatToParts(1).filter(({ type }) => type === "currency"),
  );
  const marks = [note, code, ...signs.flatMap(({ value }) => [`${value}.`, value])];
  return {
    marks: marks.filter(Boolean).map((mark) => mark.toLowerCase()),
    decimals: Math.max(2, formats[0]?.resolvedOptions().maximumFractionDigits ?? 0),
  };
}

/** A price's figure alone, or undefined if the text says more than that and the site's own currency. */
function figureIn(text: string, { marks }: Currency): string | undefined {
  const bare = marks.reduce((rest, mark) => rest.replace(mark, ""), text.normalize("NFKC").toLowerCase());
  const figure = bare
    .trim()
    .replace(/\s*[/.,]-$/, "")
    .replace(/(?<=\d)['’](?=\d{3})/g, " ");
  return /^\(?[-−–+]?[\d\s.,]*\d[\d\s.,]*(e[-+]?\d+)?[-)]?$/.test(figure) ? figure : undefined;
}

/** Whether a price can only be read with its comma as the decimal mark. */
export const hasDecimalComma = (text: string, currency: Currency): boolean =>
  /,\d{1,2}$/.test(figureIn(text, currency) ?? "");

/** Whether a price is a figure with a sign or a code beside it, in a site that cannot tell if that is its own. */
export const needsCurrency = (price: unknown, { marks }: Currency): price is string =>
  marks.length === 0 &&
  typeof price === "string" &&
  /^\D{1,4}\d[\d\s.,]*(\/?-)?$|^\d[\d\s.,]*\D{1,4}$/.test(price);

export function checkedAmount(number: number, { decimals }: Currency): number {
  const amount = withoutNoise(number);
  if (amount < 0) throw new CellFault(`A price cannot be ${amount}. Write 0 or more.`);
  if (amount > highestPrice) throw new CellFault(`${amount} is too large for a price.`);
  if (Number(amount.toFixed(decimals)) === amount) return amount;
  throw new CellFault(
    `${amount} has more than ${decimals} decimals, which a spreadsheet may hide. Round it, as with ROUND(…, ${decimals}).`,
  );
}

/** A number where the text is clearly one, and otherwise the text, as for "on request". */
export function readPrice(text: string, currency: Currency, isCommaDecimal = false): number | string {
  const figure = figureIn(text, currency);
  if (figure === undefined) return text;
  const [, whole, mark, rest] = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(figure) ?? [];
  // With two decimals to a price, 1,250 is in thousands unless its neighbours use the comma otherwise.
  // A currency in front is the English way, which settles it.
  const isEnglish = !isCommaDecimal || /^\D/.test(text);
  const isClear = currency.decimals < 3 ? mark === "," && isEnglish : mark === ".";
  if (mark && !isClear)
    throw new CellFault(
      `${quote(text)} can be ${whole}${rest} or ${Number(`${whole}.${rest}`)}. Write the one that you mean.`,
    );
  const reading = numbersIn(figure).at(-1);
  if (reading) return checkedAmount(Number(reading), currency);
  throw new CellFault(`${quote(text)} is not one clear number. Write it as in 1250.50, or in words.`);
}
