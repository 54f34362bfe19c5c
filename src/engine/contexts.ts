import { type Context, createContext, useContext } from "react";
import type { Labels } from "../model/content.generated.ts";
import type { PageData, SiteData } from "../model/page-data.ts";

export const SiteContext = createContext<SiteData | undefined>(undefined);
export const PageContext = createContext<PageData | undefined>(undefined);

/** False for the first moment after a click, in which a block may leave out what it hides. */
export const WholePageContext = createContext(true);

export function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = useContext(context);
  if (value === undefined) throw new Error("A component was rendered outside the site.");
  return value;
}

export const useSite = (): SiteData => useProvided(SiteContext);
export const useLabels = (): Labels => useSite().labels;

/** The page in the address bar, also for a block that an embedded page brings. */
export const usePage = (): PageData => useProvided(PageContext);
