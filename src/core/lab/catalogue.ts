import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { PageBody } from "../../model/content/fields.ts";
import type { OtherTests, TestSummary } from "../../model/lab/tests.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import { groupBy } from "../helpers/group-by.ts";
import type { Content } from "../read/content.ts";
import { nodeAt } from "../read/json-node.ts";
import { anyShows, unembeddedBlocks } from "../site/resolved-fields.ts";
import { askablesOn, offersOf } from "./askables.ts";
import { formsByLink, linksToOwnForms } from "./own-forms.ts";

const relatedCount = 3;

/** Each test's next few neighbours in its sector, so that all are recommended equally often. */
function neighbours(tests: TestSummary[]): [string, TestSummary[]][] {
  const twice = [...tests, ...tests];
  const count = Math.min(relatedCount, tests.length - 1);
  return tests.map(({ id }, index) => [id, twice.slice(index + 1, index + 1 + count)]);
}

export interface Catalogue {
  /** Every test, sorted by sector and then in the order in which pages embed them, with products last. */
  all: TestSummary[];
  /** The pages that a request can name though they are no tests. */
  services: TestSummary[];
  ownForms: SiteData["ownForms"];
  toldTo(route: string, listsAll: boolean): OtherTests;
}

export function catalogueOf(
  bodies: PageBody[],
  embedded: string[],
  { sectors, labels }: Pick<SiteData, "sectors" | "labels">,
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
  const bySector = groupBy(
    [...offers.values()].flatMap(({ own }) => own.map(([, test]) => test)),
    ({ sector }) => sector,
  );
  const groups = [...new Set([...sectors, undefined])].map((sector) =>
    (bySector.get(sector) ?? []).toSorted((a, b) => Number(a.product ?? 0) - Number(b.product ?? 0)),
  );
  const related = new Map(
    groups.flatMap((tests) => neighbours(tests.filter(({ isPart, product }) => !isPart && !product))),
  );
  const all = groups.flat();
  return {
    all,
    services: [...offers.values()].flatMap(({ service }) => (service ? { ...service, standards: [] } : [])),
    ownForms: linksToOwnForms(all, context.forms),
    toldTo: (route, listsAll) => ({
      askables: Object.fromEntries(askablesOn(offers.get(route) ?? { own: [], embedded: [] }, context)),
      related: (related.get(route) ?? []).map(({ otherNames: _forFinding, ...test }) => test),
      catalogue: listsAll ? all : undefined,
    }),
  };
}

/** The pages that a list of all tests leads to. */
export const testRoutes = ({ pages }: Content): string[] =>
  [...pages].flatMap(([route, page]) => (nodeAt(page, "test") ? [route] : []));
