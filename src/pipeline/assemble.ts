import { ownTabs, shownBlocks } from "../model/blocks.ts";
import type { Page } from "../model/content.generated.ts";
import type { PageBody, Resolved } from "../model/fields.ts";
import type { PageData, TestSummary } from "../model/page-data.ts";
import { bodyOf } from "./resolve/page-body.ts";

const relatedCount = 3;
const longestTrail = 8;

const embeddedRoutes = ({ blocks }: PageBody): string[] =>
  ownTabs(blocks).flatMap((tab) => tab.page?.route ?? []);

/** Tests by sector, and within one in the order of their host page's tabs. */
function catalogueOf(bodies: PageBody[], sectors: string[]): Map<string, TestSummary[]> {
  const order = new Map(bodies.flatMap(embeddedRoutes).map((route, index) => [route, index]));
  const rank = ({ route }: PageBody): number => order.get(route) ?? order.size;
  const bySector = new Map(sectors.map((sector): [string, TestSummary[]] => [sector, []]));
  for (const { test, route, description, picture } of bodies.toSorted((a, b) => rank(a) - rank(b))) {
    if (test) bySector.get(test.sector)?.push({ ...test, route, description, picture });
  }
  return bySector;
}

/** Each test's next few neighbours in its sector, so that all are recommended equally often. */
function neighbours(tests: TestSummary[]): [string, TestSummary[]][] {
  const twice = [...tests, ...tests];
  const count = Math.min(relatedCount, tests.length - 1);
  return tests.map(({ route }, index) => [route, twice.slice(index + 1, index + 1 + count)]);
}

/** Adds to each page what only the whole site knows: its breadcrumbs, its related tests and the catalogue. */
export function assemblePages(
  pages: Map<string, Resolved<Page>>,
  home: string,
  sectors: string[],
): Map<string, PageData> {
  const bodies = [...pages].map(([route, page]) => bodyOf(route, page));
  const hosts = new Map(
    bodies.flatMap((body) => embeddedRoutes(body).map((route) => [route, body.route] as const)).toReversed(),
  );
  const bySector = [...catalogueOf(bodies, sectors).values()];
  const related = new Map(bySector.flatMap(neighbours));

  function parentOf(route: string): string {
    const folder = route.slice(0, route.lastIndexOf("/"));
    return pages.get(route)?.parent ?? hosts.get(route) ?? (pages.has(folder) ? folder : home);
  }

  function breadcrumbsOf(route: string): PageData["breadcrumbs"] {
    const trail = new Set([route]);
    for (const step of trail) if (step !== home && trail.size < longestTrail) trail.add(parentOf(step));
    const above = [...trail.add(home)].slice(1).toReversed();
    return above.map((link) => ({ link, label: pages.get(link)?.title ?? link }));
  }

  return new Map(
    bodies.map((body) => [
      body.route,
      {
        ...body,
        scroll: pages.get(body.route)?.scroll,
        breadcrumbs: breadcrumbsOf(body.route),
        related: related.get(body.route) ?? [],
        catalogue: shownBlocks(body.blocks).some(({ type }) => type === "catalogue")
          ? bySector.flat()
          : undefined,
      },
    ]),
  );
}
