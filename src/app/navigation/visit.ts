import { atom, createStore } from "jotai";
import type { PageData } from "../../model/page-data.ts";

export type Store = ReturnType<typeof createStore>;

export interface Visit {
  page: PageData;
  /** Set when this route could not be fetched. `page` is then still the one before. */
  failedRoute?: string;
}

/** A new object for every navigation, also one within a page. */
export const visitAtom = atom<Visit | undefined>(undefined);

/** Whether a page has been loading for long enough to say so. */
export const isLoadingAtom = atom(false);

export function storeFor(page: PageData): Store {
  const store = createStore();
  store.set(visitAtom, { page });
  return store;
}
