import { itemsTitle, type OriginalNames } from "../../model/lab/tests.ts";
import type { SiteData } from "../../model/site/page-data.ts";

/** The words of a request that both a page and a mail show. */
export const requestWords = (site: Pick<SiteData, "inquiry" | "labels">): string[] => [
  site.inquiry.samples,
  itemsTitle(site),
];

export const originalNames = ({ sectors }: Pick<SiteData, "sectors">): OriginalNames => ({
  originalSectors: sectors,
});
