// Whatever a visitor can ask for: a test's page, a test in one of its tabs, or a product.
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { PageBody } from "../../model/content/fields.ts";
import type { Askable, TestSummary } from "../../model/lab/tests.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import type { Offer } from "../../model/inquiry/offers.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { factsOf } from "../../model/inquiry/items.ts";
import { formAt, withoutPrefix } from "./own-forms.ts";
import { type TermsContext, termsOfTest } from "./terms.ts";
import { groupBy } from "../helpers/group-by.ts";
import { innerFields, isOfKind, unembeddedEntries, fieldText } from "../site/resolved-fields.ts";

type Labels = SiteData["labels"];

/** What the whole site tells each page. */
export interface OfferContext {
  definitions: BlockDefinitions;
  labels: Labels;
  /** From `formsByLink`. */
  forms: Map<string, string>;
  /** The routes of the pages that list all tests. The pages in their folders describe services. */
  listings: string[];
}

/** What one page offers, each under the id of the element that shows it, and the pages in its tabs. */
interface PageOffers {
  own: [elementId: string, test: TestSummary][];
  embedded: [elementId: string, page: PageBody][];
  /** What a request from the page names when no test is chosen, if the page offers something and is no test. */
  service?: Askable;
}

export function offersOf(page: PageBody, context: OfferContext): PageOffers {
  const { definitions, labels, forms, listings } = context;
  const { route, test, title, heading, description, picture, otherNames } = page;
  const form = formAt(test?.action?.link, route, forms);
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
        id: `${route}#${withoutPrefix(elementId)}`,
        form,
        name: facts?.name ?? `${label} (${test?.name ?? heading})`,
        formerName: facts?.name ? undefined : label,
        product: entry.schema.isProduct ?? test?.product,
        isPart: true,
        otherNames: [label, ...(fields.find((field) => isOfKind(field, "otherNames"))?.value ?? [])],
      },
    ]);
  }
  const entries = own.map(([, entry]) => entry);
  const parts = entries.filter(({ product }) => !product);
  // A kit or a single further test on a test's page is a thing of its own.
  for (const entry of !test || test.product ? entries : parts.length > 1 ? parts : []) entry.within = route;
  if (!test) {
    const isService =
      own.length > 0 ||
      embedded.some(([, shown]) => shown.test) ||
      listings.some((listing) => route.startsWith(`${listing}/`));
    return { own, embedded, service: isService ? { id: route, name: title, isService } : undefined };
  }
  const { action: _onItsPage, ...facts } = test;
  const whole: TestSummary = {
    ...facts,
    id: route,
    form,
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
export function askablesOn(offers: PageOffers, context: OfferContext, ownerId = ""): [string, Askable][] {
  const { own, embedded, service } = offers;
  const all: [string, Askable][] = service ? [["", service], ...own] : own;
  return [
    ...all.map(([elementId, { id, name, fullName, formerName, rowId, ...facts }]): [string, Askable] => [
      elementId || ownerId,
      { id, name, fullName, formerName, rowId, ...factsOf(facts) },
    ]),
    ...embedded.flatMap(([elementId, page]) => askablesOn(offersOf(page, context), context, elementId)),
  ];
}

function needsOf(
  { sample, sampleNeeds = {}, product, isService }: TestSummary,
  { test: labels }: Labels,
): string {
  const needs = (["amount", "container", "transport", "timeLimit"] as const).flatMap((need) =>
    sampleNeeds[need] ? `${labels[need]}: ${sampleNeeds[need]}` : [],
  );
  return [sample ?? [], needs].flat().join(". ") || (product || isService ? "" : labels.askFirst);
}

/** What can be asked for, in the shape that the inquiry form and the server need. */
export function requestOffers(
  tests: TestSummary[],
  redirects: Record<string, string>,
  site: TermsContext,
): Offer[] {
  const { labels } = site;
  const routeOf = (id: string): string => id.replace(/#.*/, "");
  const byRoute = groupBy(tests, ({ id }) => routeOf(id));
  const oldRoutes = groupBy(Object.keys(redirects), (from) => redirects[from]);
  return tests.map((test) => {
    const { id, name, fullName, formerName, rowId = id } = test;
    const oldIds = (oldRoutes.get(routeOf(id)) ?? []).map((from) => from + id.slice(routeOf(id).length));
    const parts = test.parts ? (byRoute.get(id) ?? []).filter(({ isPart }) => isPart) : [];
    // Tests of a group that need the same share a line.
    const needs = [...groupBy(parts, (part) => needsOf(part, labels))].map(
      ([text, alike]) => `${alike.map((part) => part.name).join(", ")}: ${text}`,
    );
    return {
      id,
      name: fullName ?? name,
      ...factsOf(test),
      ...termsOfTest(test, parts, site),
      code: test.code ?? (parts.flatMap(({ code }) => code ?? []).join(", ") || undefined),
      formerly: [fullName ? name : [], formerName ?? [], rowId === id ? [] : rowId, oldIds].flat(),
      needs: needs.length > 0 ? needs : [needsOf(test, labels)].filter(Boolean),
    };
  });
}
