import { atom, createStore } from "jotai";
import type { PageData } from "../../model/site/page-data.ts";

export type Store = ReturnType<typeof createStore>;

export interface Visit {
  page: PageData;
  /** Set when this route could not be fetched. `page` is then still the one before. */
  failedRoute?: string;
  /** Set when a preview draws the same page again, after a change to the content. */
  isEdit?: boolean;
}

/** A new object for every navigation, also one within a page. */
export const visitAtom = atom<Visit | undefined>(undefined);

/** Returns a function that unsubscribes. */
export const onNavigation = (store: Store, listener: () => void): (() => void) =>
  store.sub(visitAtom, () => store.get(visitAtom)?.isEdit || listener());

/** Whether a page has been loading for long enough to say so. */
export const isLoadingAtom = atom(false);

export function storeFor(page: PageData): Store {
  const store = createStore();
  store.set(visitAtom, { page });
  return store;
}
