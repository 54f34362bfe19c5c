import { formatPrice } from "../../model/lab/prices.ts";
import type { Content } from "../read/content.ts";
import { type JsonNode, placeOf, textAt } from "../read/json-node.ts";
import type { FieldResolver } from "../resolve/context.ts";
import { markPlace } from "../resolve/marking.ts";
import { isLanguage } from "../translate/languages.ts";
import { mainLanguageOf } from "../translate/sources.ts";
import { checkPlainText } from "../validate/text-rules.ts";

export const currencyHint = 'Add "prices": { "currency": "EUR" } to site.json, with your own currency.';

export const currencyOf = ({ documents }: Content): string | undefined =>
  textAt(documents.get("site.json"), "prices", "currency");

/** A price that is a number. A constant that holds one counts too, once the site has a currency to show it in. */
export function amountOf(price: JsonNode | undefined, content: Content): number | undefined {
  const { value } = (currencyOf(content) && price?.origin) || price || {};
  return typeof value === "number" ? value : undefined;
}

export const resolvePrice: FieldResolver<string> = (node, { context }) => {
  const { content, translator, problems } = context;
  const amount = amountOf(node, content);
  checkPlainText(node, {}, problems);
  const language = translator?.language ?? mainLanguageOf(content);
  // A wrong language is reported elsewhere.
  const text =
    amount !== undefined && isLanguage(language)
      ? formatPrice(amount, language, currencyOf(content))
      : (translator?.text(node) ?? String(node.value));
  return markPlace(text, placeOf(node), context);
};
