import type { PageResponse } from "../../model/site/page-data.ts";
import { paths } from "../../model/site/routes.ts";
import type { LoadedSite } from "./loaded-site.ts";
import { searchIndex } from "./search-index.ts";

/** The data file that a running page fetches from a path, for a preview that has no built files. */
export function dataAt(path: string, site: LoadedSite, build: string): string | undefined {
  if (path === paths.offers) return JSON.stringify(site.offers);
  if (path === paths.searchIndex) return searchIndex(site);
  const page = site.forDrawing().pages.get(/^\/assets\/pages(\/.+)\.json$/.exec(path)?.[1] ?? "");
  return page && JSON.stringify({ build, page } satisfies PageResponse);
}
