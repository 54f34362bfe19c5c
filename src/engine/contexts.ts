import { type Context, createContext, useContext } from "react";
import type { PageData, SiteData } from "../model/site/page-data.ts";

export const SiteContext = createContext<SiteData | undefined>(undefined);
export const PageContext = createContext<PageData | undefined>(undefined);

export function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = useContext(context);
  if (value === undefined) throw new Error("A component was rendered outside the site.");
  return value;
}

export const useSite = (): SiteData => useProvided(SiteContext);
export const useLabels = (): SiteData["labels"] => useSite().labels;

/** The page in the address bar, also for a block that an embedded page brings. */
export const usePage = (): PageData => useProvided(PageContext);
