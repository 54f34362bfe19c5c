// What a reviewer is told of the tests that no page's wording shows, and of prices.
import { dequal } from "dequal";
import { isRow, type TestSummary } from "../../model/lab/tests.ts";
import type { Difference } from "../changes/differences.ts";
import { formatCount } from "../problems/phrasing.ts";
import type { LoadedSite } from "../site/loaded-site.ts";

export const catalogueSection = "Catalogue";

/** From this many changed prices on, the report opens with their range. */
const manyPrices = 5;

type Pair = [before: TestSummary, after: TestSummary];

const keyOfTest = ({ rowId, id }: TestSummary): string => rowId ?? id;

const byKey = (site?: LoadedSite): Map<string, TestSummary> =>
  new Map(site?.tests.map((test) => [keyOfTest(test), test]));

const titleOfTest = ({ code, name }: TestSummary): string => (code ? `${code} ${name}` : name);

function statedFacts(test: TestSummary): Record<string, string | undefined> {
  const { code, name, sector, standards, turnaround, sample, price, accredited, sampleNeeds } = test;
  return {
    code,
    name,
    sector,
    standards: standards.join(", "),
    turnaround,
    sample,
    ...sampleNeeds,
    price,
    accredited:
      { true: "accredited", false: "not accredited" }[String(accredited)] ??
      (accredited ? `accredited (${accredited})` : undefined),
    documents: test.documents?.map(({ label, file }) => `${label} (${file.href})`).join(", "),
    otherNames: test.otherNames?.join(", "),
    link: test.action && `${test.action.label} → ${test.action.link}`,
    product: test.product ? "a product" : undefined,
  };
}

const lineOf = (test: TestSummary): string => Object.values(statedFacts(test)).filter(Boolean).join(" | ");

function riseOf([{ amount: was }, { amount: now }]: Pair): number | undefined {
  return was && now !== undefined && was !== now ? Math.round((now / was - 1) * 1000) / 10 : undefined;
}

const signed = (percent: number): string => `${percent < 0 ? "−" : "+"}${Math.abs(percent)} %`;

function priceLine(pair: Pair): string {
  const [[was, now], rise] = [pair, riseOf(pair)];
  const change = `${was.price ?? "none"} → ${now.price ?? "none"}`;
  return `${titleOfTest(now)}: ${change}${rise === undefined ? "" : ` (${signed(rise)})`}`;
}

/** Names the two ends, where a slip such as a lost digit shows. */
function priceRange(pairs: Pair[]): string[] {
  const changed = pairs.filter((pair) => riseOf(pair) !== undefined);
  const [least, ...rest] = changed.toSorted((a, b) => (riseOf(a) ?? 0) - (riseOf(b) ?? 0));
  const most = rest.at(-1);
  if (!least || !most || changed.length < manyPrices) return [];
  const [count, from, to] = [
    formatCount(changed.length, "price"),
    signed(riseOf(least) ?? 0),
    signed(riseOf(most) ?? 0),
  ];
  return from === to
    ? [`${count} change by ${from}.`]
    : [`${count} change by ${from} to ${to}.`, `Lowest: ${priceLine(least)}`, `Highest: ${priceLine(most)}`];
}

const listed = (where: string, before: string[], after: string[]): Difference[] =>
  before.length + after.length > 0 ? [{ where, before, after }] : [];

function factDifferences([was, now]: Pair, isWanted: (name: string, text?: string) => boolean): Difference[] {
  const [before, after] = [statedFacts(was), statedFacts(now)];
  return Object.keys({ ...before, ...after })
    .filter((name) => before[name] !== after[name] && isWanted(name, after[name]))
    .map((name) => ({
      where: `test “${titleOfTest(now)}” › ${name}`,
      before: [before[name] || []].flat(),
      after: [after[name] || []].flat(),
    }));
}

export function catalogueDifferences(before: LoadedSite | undefined, after: LoadedSite): Difference[] {
  const [earlier, present] = [byKey(before), byKey(after)];
  const pairs = after.tests.flatMap((test): Pair[] => {
    const was = earlier.get(keyOfTest(test));
    return was ? [[was, test]] : [];
  });
  const rows = pairs.filter((pair) => pair.some(isRow));
  const added = after.tests.filter((test) => isRow(test) && !earlier.has(test.id));
  const deleted = [...earlier.values()].filter((test) => isRow(test) && !present.has(test.id));
  const moved = rows.filter(([was, now]) => was.id !== now.id);
  const order = (tests: Iterable<TestSummary>): string[] =>
    [...tests]
      .filter((test) => isRow(test) && earlier.get(test.id)?.sector === present.get(test.id)?.sector)
      .map(({ id }) => id);
  const isReordered = moved.length === 0 && !dequal(order(earlier.values()), order(present.values()));
  return [
    ...listed("prices in short", [], priceRange(pairs)),
    ...listed(`deleted: ${formatCount(deleted.length, "test")}`, deleted.map(lineOf), []),
    ...listed(`added: ${formatCount(added.length, "test")}`, [], added.map(lineOf)),
    ...listed("prices", [], rows.filter(([was, now]) => was.price !== now.price).map(priceLine)),
    ...listed(
      "pages",
      [],
      moved.map(([, now]) => `${titleOfTest(now)}: ${isRow(now) ? "no page any more" : now.id}`),
    ),
    ...listed("order", [], isReordered ? ["The tests without a page are in another order."] : []),
    ...rows.flatMap((pair) => factDifferences(pair, (name) => name !== "price")),
  ];
}

/** What a translation says anew of the rows. What it only takes over from `main` has been said there. */
export function translatedRowDifferences(
  before: LoadedSite | undefined,
  after: LoadedSite,
  main: Record<"before" | "after", LoadedSite | undefined>,
): Difference[] {
  const [earlier, earlierOriginals, originals] = [byKey(before), byKey(main.before), byKey(main.after)];
  return after.tests.filter(isRow).flatMap((test) => {
    const [original = test, was] = [originals.get(test.id), earlier.get(test.id)];
    const [source, earlierSource] = [
      statedFacts(original),
      statedFacts(earlierOriginals.get(test.id) ?? original),
    ];
    const isWording = (name: string): boolean =>
      name !== "sector" && (name !== "price" || test.amount === undefined);
    return factDifferences(
      [was ?? original, test],
      (name, text) => isWording(name) && (text !== source[name] || source[name] === earlierSource[name]),
    );
  });
}
