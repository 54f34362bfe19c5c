import { useEffect, useMemo, useState } from "react";
import type { Search } from "../../client/search.ts";
import { usePage, useSite } from "../../engine/contexts.ts";
import type { TestSummary } from "../../model/lab/tests.ts";
import type { PageResponse, SiteData } from "../../model/site/page-data.ts";
import { pageDataPath, paths } from "../../model/site/routes.ts";
import { createMatcher } from "./matching.ts";

async function inOtherLanguages(
  { languages = [], language }: SiteData,
  route: string,
): Promise<TestSummary[]> {
  const others = route === paths.notFound ? [] : languages.filter((each) => each.language !== language);
  const pages = others.map(async ({ routeBase }): Promise<PageResponse> =>
    (await fetch(routeBase + pageDataPath(route))).json(),
  );
  return (await Promise.all(pages)).flatMap(({ page }) => page.catalogue ?? []);
}

/**
 * The ids of the tests that a text finds. Where this page's own words find none, the other languages' words and the
 * site search's corrections are fetched. So are the former for a text that may have been typed in another language.
 */
export function useMatches(
  tests: TestSummary[],
  text: string,
  isFromAddress: boolean,
): { ids: Set<string>; changedTo?: string } {
  const [site, { route }] = [useSite(), usePage()];
  const [translated, setTranslated] = useState<TestSummary[]>();
  const [search, setSearch] = useState<Search>();
  const { fillerWords } = site.labels.search;
  const match = useMemo(
    () => createMatcher([...tests, ...(translated ?? [])], fillerWords),
    [tests, translated, fillerWords],
  );
  const ids = useMemo(() => match(text), [match, text]);
  const isLost = ids.size === 0 && text !== "";
  const needsLanguages = !translated && (isLost || (isFromAddress && text !== ""));
  const needsSearch = !search && isLost;

  // After a failure the list goes on with the words that it has.
  useEffect(() => {
    if (needsLanguages) inOtherLanguages(site, route).then(setTranslated, () => undefined);
  }, [needsLanguages, site, route]);

  useEffect(() => {
    if (needsSearch)
      import("../../client/search.ts")
        .then(({ loadSearch }) => loadSearch(site))
        .then(
          (loaded) => setSearch(() => loaded),
          () => undefined,
        );
  }, [needsSearch, site]);

  const changedTo = isLost ? search?.(text).changedTo : undefined;
  const corrected = changedTo && match(changedTo);
  return corrected && corrected.size > 0 ? { ids: corrected, changedTo } : { ids };
}
