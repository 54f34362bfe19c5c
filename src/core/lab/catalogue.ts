import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { CatalogueFile } from "../../model/content/content.generated.ts";
import type { PageBody, Resolved } from "../../model/content/fields.ts";
import {
  anchorOfRow,
  type DerivedFacts,
  isRow,
  type OtherTests,
  type TestSummary,
} from "../../model/lab/tests.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import { paths } from "../../model/site/routes.ts";
import { groupBy } from "../helpers/group-by.ts";
import type { Content } from "../read/content.ts";
import { nodeAt } from "../read/json-node.ts";
import { anyShows, unembeddedBlocks } from "../site/resolved-fields.ts";
import { askablesOn, offersOf } from "./askables.ts";
import { listsOn } from "./lists.ts";
import { formAt, formsByLink, linksToOwnForms } from "./own-forms.ts";

const relatedCount = 3;

/** Each test's next few neighbours in its sector, so that all are recommended equally often. */
function neighbours(tests: TestSummary[]): [string, TestSummary[]][] {
  const twice = [...tests, ...tests];
  const count = Math.min(relatedCount, tests.length - 1);
  return tests.map(({ id }, index) => [id, twice.slice(index + 1, index + 1 + count)]);
}

/** What a table of the scope shows of a test. */
function inScope({ id, listedAt, code, name, sector, standards, accredited }: TestSummary): TestSummary {
  return { id, listedAt, code, name, sector, standards, accredited };
}

export interface Catalogue {
  /** Every test, sorted by sector and then in the order in which pages embed them, with rows and then products last. */
  all: TestSummary[];
  /** The pages that a request can name though they are no tests. */
  services: TestSummary[];
  ownForms: SiteData["ownForms"];
  toldTo(route: string): OtherTests;
}

type ResolvedRow = Resolved<CatalogueFile>["tests"][number] & DerivedFacts;

/** Two pages may have one code, which then leads to the first. */
function withRowIdsOnce(tests: TestSummary[]): TestSummary[] {
  const first = new Map(tests.toReversed().map((test) => [test.rowId, test]));
  return tests.map((test) =>
    !test.rowId || first.get(test.rowId) === test ? test : { ...test, rowId: undefined },
  );
}

export function catalogueOf(
  bodies: PageBody[],
  embedded: string[],
  { sectors, labels, rows = [] }: Pick<SiteData, "sectors" | "labels"> & { rows?: ResolvedRow[] },
  definitions: BlockDefinitions,
): Catalogue {
  const order = new Map(embedded.map((route, index) => [route, index]));
  const rank = ({ route }: PageBody): number => order.get(route) ?? order.size;
  const listings = bodies.flatMap(({ route, blocks }) =>
    anyShows(
      unembeddedBlocks(blocks, definitions).map(({ type }) => type),
      "tests",
      definitions,
    )
      ? route
      : [],
  );
  const context = { definitions, labels, forms: formsByLink(bodies, definitions), listings };
  const offers = new Map(
    bodies.toSorted((a, b) => rank(a) - rank(b)).map((body) => [body.route, offersOf(body, context)]),
  );
  const lists = new Map(bodies.map((body) => [body.route, listsOn(body, definitions)]));
  // A link to a row leads to its sector's page, or else to the catalogue.
  const homeOf = (sector: string): string | undefined =>
    ([...lists].find(([, { ownSectors }]) => ownSectors.includes(sector)) ??
      [...lists].find(([route, { hasCatalogue }]) => hasCatalogue && route !== paths.notFound))?.[0];
  const homes = new Map(sectors.map((sector) => [sector, homeOf(sector)]));
  const summarize = ({ rowId = "", standards = [], ...row }: ResolvedRow): TestSummary => {
    const home = homes.get(row.sector);
    const form = formAt(row.action?.link, "", context.forms);
    return { ...row, id: rowId, rowId, standards, form, listedAt: home && `${home}#${anchorOfRow(rowId)}` };
  };
  const bySector = groupBy(
    withRowIdsOnce([
      ...[...offers.values()].flatMap(({ own }) => own.map(([, test]) => test)),
      ...rows.map(summarize),
    ]),
    ({ sector }) => sector,
  );
  const groups = [...new Set([...sectors, undefined])].map((sector) =>
    (bySector.get(sector) ?? []).toSorted((a, b) => Number(a.product ?? 0) - Number(b.product ?? 0)),
  );
  const related = new Map(
    groups.flatMap((tests) =>
      neighbours(tests.filter((test) => !test.isPart && !test.product && !isRow(test))),
    ),
  );
  const all = groups.flat();

  function listedOn(route: string): Partial<OtherTests> {
    const { hasCatalogue, hasScope, shownSectors = [], linkedLists } = lists.get(route) ?? {};
    const own = shownSectors.flatMap((sector) => (bySector.get(sector) ?? []).filter(isRow));
    return {
      catalogue: hasCatalogue ? all : undefined,
      rows: own.length > 0 ? own : undefined,
      linkedLists: hasCatalogue || own.length > 0 ? linkedLists : undefined,
      scope: hasScope ? all.filter(({ accredited, parts }) => accredited && !parts).map(inScope) : undefined,
    };
  }

  return {
    all,
    services: [...offers.values()].flatMap(({ service }) => (service ? { ...service, standards: [] } : [])),
    ownForms: linksToOwnForms(all, context.forms),
    toldTo: (route) => ({
      askables: Object.fromEntries(askablesOn(offers.get(route) ?? { own: [], embedded: [] }, context)),
      related: (related.get(route) ?? []).map(({ otherNames: _forFinding, ...test }) => test),
      ...listedOn(route),
    }),
  };
}

/** The pages that a list of all tests leads to. */
export const testRoutes = ({ pages }: Content): string[] =>
  [...pages].flatMap(([route, page]) => (nodeAt(page, "test") ? [route] : []));
