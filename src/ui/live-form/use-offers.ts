import { useEffect, useState } from "react";
import { useSite } from "../../engine/contexts.ts";
import type { Offer } from "../../model/inquiry/offers.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import { loadApi } from "./sending.ts";

const fetched = new WeakMap<SiteData, Promise<Offer[]>>();

/** All that can be asked for, fetched once it is needed. If that fails there are none, and the next form tries again. */
export function useOffers(isNeeded: boolean): Offer[] | undefined {
  const site = useSite();
  const [offers, setOffers] = useState<Offer[]>();
  useEffect(() => {
    if (!isNeeded) return;
    const fetching = fetched.get(site) ?? loadApi().then(({ fetchOffers }) => fetchOffers(site));
    fetched.set(site, fetching);
    fetching.then(setOffers, () => {
      fetched.delete(site);
      setOffers([]);
    });
  }, [isNeeded, site]);
  return offers;
}
