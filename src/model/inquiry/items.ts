// A visitor's list of what they ask for.

/** In the address of a link to the inquiry form: the id of what the visitor asks for. */
export const carriedName = "for";

/** Keeps a request well under the server's size limit. */
export const mostItems = 100;

/** An offer in a visitor's list. One that the first release stored has only a name. */
export interface Item {
  id?: string;
  name: string;
  mailName?: string;
  /** The number of samples, as typed. */
  count?: string;
}

export const isSameItem = (a: Item, b: Item): boolean => (a.id && b.id ? a.id === b.id : a.name === b.name);
