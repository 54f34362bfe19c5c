// Whatever a visitor can ask for: a test's page, a test in one of its tabs, or a product.
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { PageBody } from "../../model/content/fields.ts";
import type { Askable, TestSummary } from "../../model/lab/tests.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import type { Offer } from "../../model/inquiry/offers.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { groupBy } from "../helpers/group-by.ts";
import { innerFields, isOfKind, unembeddedEntries, fieldText } from "../site/resolved-fields.ts";

type Labels = SiteData["labels"];

/** What one page offers, each under the id of the element that shows it, and the pages in its tabs. */
interface PageOffers {
  own: [elementId: string, test: TestSummary][];
  embedded: [elementId: string, page: PageBody][];
}

export function offersOf(page: PageBody, definitions: BlockDefinitions, labels: Labels): PageOffers {
  const { route, test, heading, description, picture, otherNames } = page;
  const { own, embedded }: PageOffers = { own: [], embedded: [] };
  for (const entry of unembeddedEntries(page.blocks, definitions)) {
    const fields = innerFields(entry, definitions);
    const elementId = String(fields.find(({ name }) => name === "id")?.value);
    const shown = fields.find((field) => isOfKind(field, "embed"))?.value;
    const facts = fields.find((field) => isOfKind(field, "testPart"))?.value;
    if (shown) embedded.push([elementId, shown]);
    if (shown?.test || !(facts ?? entry.schema.isProduct)) continue;
    const label = fields
      .filter(({ name }) => entry.schema.foundBy?.includes(name))
      .map(fieldText)
      .join(" ");
    own.push([
      elementId,
      {
        sector: test?.sector,
        turnaround: test?.turnaround,
        standards: [],
        ...facts,
        // In a tab of another page, its element's id has a prefix.
        id: `${route}#${elementId.split("--").at(-1)}`,
        name: facts?.name ?? `${label} (${test?.name ?? heading})`,
        formerName: facts?.name ? undefined : label,
        product: entry.schema.isProduct ?? test?.product,
        isPart: true,
        otherNames: [label, ...(fields.find((field) => isOfKind(field, "otherNames"))?.value ?? [])],
      },
    ]);
  }
  if (!test) return { own, embedded };
  const { action: _onItsPage, ...facts } = test;
  const parts = own.map(([, part]) => part).filter(({ product }) => !product);
  const whole: TestSummary = {
    ...facts,
    id: route,
    description,
    picture,
    otherNames,
    ...(parts.length > 0 && {
      ownStandards: test.standards.filter(
        (standard) => !parts.some(({ standards }) => standards.includes(standard)),
      ),
    }),
    ...(parts.length > 1 && {
      parts: parts.length,
      fullName: fillGaps(labels.quotation.groupName, { name: test.name, count: parts.length }),
    }),
  };
  return { own: [["", whole], ...own], embedded };
}

/** All that can be asked for on a page, also inside the pages that its tabs show. */
export function askablesOn(
  offers: PageOffers,
  definitions: BlockDefinitions,
  labels: Labels,
  ownerId = "",
): [string, Askable][] {
  return [
    ...offers.own.map(([elementId, { id, name, fullName, formerName, parts }]): [string, Askable] => [
      elementId || ownerId,
      { id, name, fullName, formerName, parts },
    ]),
    ...offers.embedded.flatMap(([elementId, page]) =>
      askablesOn(offersOf(page, definitions, labels), definitions, labels, elementId),
    ),
  ];
}

function needsOf({ sample, sampleNeeds = {}, product }: TestSummary, { test: labels }: Labels): string {
  const needs = (["amount", "container", "transport", "timeLimit"] as const).flatMap((need) =>
    sampleNeeds[need] ? `${labels[need]}: ${sampleNeeds[need]}` : [],
  );
  return [sample ?? [], needs].flat().join(". ") || (product ? "" : labels.askFirst);
}

/** What can be asked for, in the shape that the inquiry form and the server need. */
export function requestOffers(
  tests: TestSummary[],
  redirects: Record<string, string>,
  labels: Labels,
): Offer[] {
  const routeOf = (id: string): string => id.replace(/#.*/, "");
  const byRoute = groupBy(tests, ({ id }) => routeOf(id));
  const oldRoutes = groupBy(Object.keys(redirects), (from) => redirects[from]);
  return tests.map((test) => {
    const { id, name, fullName, formerName } = test;
    const oldIds = (oldRoutes.get(routeOf(id)) ?? []).map((from) => from + id.slice(routeOf(id).length));
    const parts = test.parts ? (byRoute.get(id) ?? []).filter(({ isPart }) => isPart) : [];
    // Tests of a group that need the same share a line.
    const needs = [...groupBy(parts, (part) => needsOf(part, labels))].map(
      ([text, alike]) => `${alike.map((part) => part.name).join(", ")}: ${text}`,
    );
    return {
      id,
      name: fullName ?? name,
      formerly: [fullName ? name : [], formerName ?? [], oldIds].flat(),
      needs: needs.length > 0 ? needs : [needsOf(test, labels)].filter(Boolean),
    };
  });
}
