import { withoutMarks } from "../../model/content/marks.ts";
import type { Accreditation } from "../../model/lab/accreditation.ts";
import type { TestSummary } from "../../model/lab/tests.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import { slug } from "../../model/site/routes.ts";
import { accreditationChoices, leadingStandards } from "./matching.ts";

/** One way of narrowing the list. */
interface Facet {
  /** Its name in the address. */
  name: string;
  label: string;
  allLabel: string;
  /** The words of each option, by its value in the address. */
  choices: Map<string, string>;
  valuesOf(test: TestSummary): string[];
}

export const toQueryValue = (name: string): string => slug(name) || withoutMarks(name);

/** ISO 6222 comes before ISO 11731. */
const compareNames = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

export function facetsOf(tests: TestSummary[], accreditations: Accreditation[], site: SiteData): Facet[] {
  const { catalogue: labels, test: marks } = site.labels;
  /** `inAddress` gives what an option is called there, which is the same in every language. */
  function facet(
    namesOf: (test: TestSummary) => string[],
    options: [name: string, words: string][],
    inAddress = (name: string): string => name,
  ): Pick<Facet, "choices" | "valuesOf"> {
    const values = new Map(options.map(([name]) => [name, toQueryValue(inAddress(name))]));
    return {
      choices: new Map(options.map(([name, words]) => [values.get(name) ?? name, words])),
      valuesOf: (test) => namesOf(test).flatMap((name) => values.get(name) ?? []),
    };
  }
  const sectorOf = ({ sector }: TestSummary): string[] => (sector ? [sector] : []);
  const used = (namesOf: (test: TestSummary) => string[]): string[] => [...new Set(tests.flatMap(namesOf))];
  const asOptions = (names: string[]): [string, string][] => names.map((name) => [name, name]);
  const each = accreditations.length > 1 ? accreditations : [];
  const facets = [
    {
      name: "sector",
      label: labels.sector,
      allLabel: labels.allSectors,
      ...facet(
        sectorOf,
        asOptions(used(sectorOf)),
        (name) => site.originalSectors?.[site.sectors.indexOf(name)] ?? name,
      ),
    },
    {
      name: "standard",
      label: labels.standard,
      allLabel: labels.allStandards,
      ...facet(leadingStandards, asOptions(used(leadingStandards).sort(compareNames))),
    },
  ];
  const byAccreditation = {
    name: "accredited",
    label: labels.accreditation,
    allLabel: labels.anyAccreditation,
    ...facet(accreditationChoices, [
      ["yes", marks.accredited],
      ...each.map(({ id, name, standard }): [string, string] => [
        id,
        name ? `${name}, ${standard}` : standard,
      ]),
      ["no", marks.notAccredited],
    ]),
  };
  return [...facets, byAccreditation].filter(({ valuesOf }) =>
    tests.some((test) => valuesOf(test).length > 0),
  );
}
