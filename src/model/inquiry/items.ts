// A visitor's list of what they ask for.
import { isRecord, asText } from "../content/json.ts";

/** In the address of a link to a form: the id of what the visitor asks for. */
export const carriedName = "for";

/** A link to a form, with the id of what it asks for. */
export function carrying(link: string, id: string): string {
  return link.replace(/#|$/, `${link.includes("?") ? "&" : "?"}${carriedName}=${encodeURIComponent(id)}$&`);
}

/** Keeps a request well under the server's size limit. */
export const mostItems = 100;

/** What the site knows of something that can be asked for. It goes from the page into the list, and on into the request. */
export interface ItemFacts {
  code?: string;
  /** The link to its own form, where that is not the inquiry form. */
  form?: string;
  /** The id of the page's test or product that it is one of. */
  within?: string;
  /** How many tests it stands for, if it is a whole group. */
  parts?: number;
  /** A page that is no test itself, and so has no samples. */
  isService?: boolean;
}

export function factsOf({ code, form, within, parts, isService }: ItemFacts): ItemFacts {
  return { code, form, within, parts, isService };
}

/** A price or a mark can change any day, so these come from the offers when a request is made. No visitor's list stores them. */
export interface Terms {
  /** Its price and whether it is accredited, in words. */
  terms?: string;
  mailTerms?: string;
  /** The price of one sample, if that is a number. */
  amount?: number;
}

/** An offer in a visitor's list. One that the first release stored has only a name. */
export interface Item extends ItemFacts, Terms {
  id?: string;
  name: string;
  mailName?: string;
  /** The number of samples, as typed. */
  count?: string;
}

/** Reads a stored item. A list that the first release stored holds plain names. */
export function parseItem(stored: unknown): Item[] {
  const fields: Record<string, unknown> = isRecord(stored) ? stored : { name: stored };
  const { name, parts, amount, isService } = fields;
  if (typeof name !== "string") return [];
  const item: Item = {
    name,
    parts: typeof parts === "number" ? parts : undefined,
    amount: typeof amount === "number" ? amount : undefined,
    isService: isService === true || undefined,
  };
  for (const key of ["id", "mailName", "count", "code", "form", "within", "terms", "mailTerms"] as const)
    item[key] = asText(fields[key]);
  return [item];
}

export const isSameItem = (a: Item, b: Item): boolean => (a.id && b.id ? a.id === b.id : a.name === b.name);

/** The whole group in a list that has this test in it. */
export const groupHolding = ({ within }: ItemFacts, items: Item[]): Item | undefined =>
  items.find(({ id, parts }) => parts && id === within);

/**
 * A list that names each thing once. A whole group stands for its tests, unless one has samples of its own.
 * Any other page gives way to what was picked from it.
 */
export const withoutOverlaps = (items: Item[]): Item[] =>
  items.filter(
    (item, index) =>
      items.findIndex((other) => isSameItem(item, other)) === index &&
      (item.count || !groupHolding(item, items)) &&
      (item.parts || !items.some(({ within }) => within && within === item.id)),
  );
