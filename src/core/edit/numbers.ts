import { digitsOf } from "../../model/content/bands.ts";

/** Each number that a typed text can mean, as JSON writes it. Zeros at its end stay, as they tell its precision. */
export function numbersIn(typed: string): string[] {
  const [, sign = "", figure = "", exponent = ""] =
    /^([-−–+]?)\s*(.*?)(e[-+]?\d+)?$/is.exec(typed.trim()) ?? [];
  // In "5 10" the space does not stand between thousands, so it is not 510.
  if (/\s/.test(figure) && !/^[1-9]\d{0,2}(\s\d{3})+([.,]\d*)?$/.test(figure)) return [];
  return digitsOf(figure)
    .map((digits) => digits.replace(/^0*(?=\.)/, "0").replace(/^0+(?=\d)|\.$/g, ""))
    .map((digits) => (sign && sign !== "+" ? "-" : "") + digits + exponent);
}
