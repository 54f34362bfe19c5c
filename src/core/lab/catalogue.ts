import type { Site } from "../../model/content.generated.ts";
import type { PageBody, Resolved } from "../../model/fields.ts";
import type { OtherTests, TestSummary } from "../../model/lab/tests.ts";
import type { Content } from "../read/content.ts";
import { nodeAt } from "../read/json-node.ts";

const relatedCount = 3;

/** Tests by sector, and within one in the order in which pages embed them. */
function bySector(bodies: PageBody[], embedded: string[], sectors: string[]): TestSummary[][] {
  const order = new Map(embedded.map((route, index) => [route, index]));
  const rank = ({ route }: PageBody): number => order.get(route) ?? order.size;
  const groups = new Map(sectors.map((sector): [string, TestSummary[]] => [sector, []]));
  for (const { test, route, description, picture } of bodies.toSorted((a, b) => rank(a) - rank(b))) {
    if (test) groups.get(test.sector)?.push({ ...test, route, description, picture });
  }
  return [...groups.values()];
}

/** Each test's next few neighbours in its sector, so that all are recommended equally often. */
function neighbours(tests: TestSummary[]): [string, TestSummary[]][] {
  const twice = [...tests, ...tests];
  const count = Math.min(relatedCount, tests.length - 1);
  return tests.map(({ route }, index) => [route, twice.slice(index + 1, index + 1 + count)]);
}

/** Gives the function that tells a page of the other tests. */
export function otherTests(
  bodies: PageBody[],
  embedded: string[],
  { sectors }: Resolved<Site>,
): (route: string, listsAll: boolean) => OtherTests {
  const groups = bySector(bodies, embedded, sectors);
  const related = new Map(groups.flatMap(neighbours));
  return (route, listsAll) => ({
    related: related.get(route) ?? [],
    catalogue: listsAll ? groups.flat() : undefined,
  });
}

/** The pages that a list of all tests leads to. */
export const testRoutes = ({ pages }: Content): string[] =>
  [...pages].flatMap(([route, page]) => (nodeAt(page, "test") ? [route] : []));
