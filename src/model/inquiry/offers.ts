import { isSameItem, type Item } from "./items.ts";

/** Something that can be asked for, as a request needs it. */
export interface Offer {
  /** The route of the offer's page, with an anchor if the offer is only a part of the page. */
  id: string;
  name: string;
  /** In a translation: its name for the staff. */
  mailName?: string;
  /** What the first release stored for it, and its ids under the old addresses of its page. */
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

/** A list with today's ids and names, each once. What is no longer offered stays as it was stored. */
export function refreshItems(items: Item[], offers: Offer[]): Item[] {
  const present = items.map((item) => {
    const { id, name, mailName } = offerOf(item, offers) ?? item;
    return { ...item, id, name, mailName };
  });
  return present.filter((item, index) => present.findIndex((other) => isSameItem(item, other)) === index);
}
