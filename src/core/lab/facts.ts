import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { Page } from "../../model/content/content.generated.ts";
import type { PageBody, Resolved } from "../../model/content/fields.ts";
import type { OwnTest, TestSummary } from "../../model/lab/tests.ts";
import type { SearchEntry } from "../../model/site/search.ts";
import { type ResolvedField, isOfKind, ownValues } from "../site/resolved-fields.ts";
import { withoutMarks } from "../../model/content/marks.ts";

const standardsOfParts = ({ blocks }: Pick<PageBody, "blocks">, definitions: BlockDefinitions): string[] =>
  ownValues(blocks, definitions, "testPart").flatMap(({ standards = [] }) => standards);

/** A test page's facts, with the standards of its parts. */
export function ownTest(page: Resolved<Page>, definitions: BlockDefinitions): OwnTest {
  const { test, heading, title } = page;
  if (!test) return {};
  const all = [...(test.standards ?? []), ...standardsOfParts(page, definitions)];
  const standards = all.filter((each, index) => all.map(withoutMarks).indexOf(withoutMarks(each)) === index);
  return { test: { ...test, name: test.name ?? heading ?? title, standards } };
}

/** What the search finds a page by, besides its title and blocks. A part's standard should lead to that part. */
export function pageTerms(page: PageBody, definitions: BlockDefinitions): { names: string[]; text: string } {
  const { test, otherNames = [] } = page;
  if (!test) return { names: otherNames, text: "" };
  const ofParts = standardsOfParts(page, definitions);
  const standards = test.standards.filter((standard) => !ofParts.includes(standard));
  return { names: [test.name, test.code ?? "", ...otherNames, ...standards], text: test.sample ?? "" };
}

export const isNaming = (field: ResolvedField): boolean => isOfKind(field, "otherNames", "testPart");

/** The names that the search finds an entry by, from the entry's fields. */
export function partNames(fields: ResolvedField[]): string[] {
  const {
    name = "",
    code = "",
    standards = [],
  } = fields.find((field) => isOfKind(field, "testPart"))?.value ?? {};
  const otherNames = fields.find((field) => isOfKind(field, "otherNames"))?.value ?? [];
  return [name, code, ...otherNames, ...standards];
}

/** What the search finds each test without a page by. Like a page, each stands alone among the results. */
export const rowEntries = (tests: TestSummary[]): SearchEntry[] =>
  tests.flatMap(({ listedAt, name, code, otherNames, standards, sector, sample }) => {
    const join = (parts: (string | string[] | undefined)[]): string =>
      parts.flat().filter(Boolean).join(" · ");
    const names = join([code, otherNames, standards]);
    return listedAt ? { href: listedAt, title: name, names, text: join([sector, code, sample]) } : [];
  });

/** A test as schema.org describes a service. */
export const serviceOf = ({ test, description }: PageBody): object | undefined =>
  test && { "@type": "Service", name: test.name, description, serviceType: test.sector };
