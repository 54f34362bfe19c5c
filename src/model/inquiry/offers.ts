import { factsOf, type Item, type ItemFacts, type Terms, withoutOverlaps } from "./items.ts";

/** Something that can be asked for, as a request needs it. */
export interface Offer extends ItemFacts, Terms {
  /** The route of the offer's page, with an anchor if the offer is only a part of the page. */
  id: string;
  name: string;
  /** In a translation: its name for the staff. */
  mailName?: string;
  /** What the first release stored for it, its id as a row, and its ids under the old addresses of its page. */
  formerly: string[];
  /** What to send, line by line. */
  needs: string[];
}

export function offerOf({ id, name }: Item, offers: Offer[]): Offer | undefined {
  const isCalled =
    (key = "") =>
    (offer: Offer) =>
      [offer.name, ...offer.formerly].includes(key);
  return offers.find((offer) => offer.id === id) ?? offers.find(isCalled(id)) ?? offers.find(isCalled(name));
}

/** A list with today's ids, names and facts, each thing once. What is no longer offered stays as it was stored. */
export function refreshItems(items: Item[], offers: Offer[]): Item[] {
  return withoutOverlaps(
    items.map((item) => {
      const offer = offerOf(item, offers) ?? item;
      return {
        id: offer.id,
        name: offer.name,
        mailName: offer.mailName,
        count: item.count,
        ...factsOf(offer),
      };
    }),
  );
}

/** Adds today's price and accreditation to each item that is still offered. */
export const withTerms = (items: Item[], offers: Offer[] = []): Item[] =>
  items.map((item) => {
    const { terms, mailTerms, amount } = offerOf(item, offers) ?? {};
    return { ...item, terms, mailTerms, amount };
  });
