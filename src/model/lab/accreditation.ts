import type { SiteData } from "../site/page-data.ts";
import type { TestFacts } from "./tests.ts";

export type Accreditation = NonNullable<SiteData["accreditations"]>[number];

export type MarkFacts = Pick<TestFacts, "accredited" | "isMixed">;

/** Each is also the name of its label. */
export type Standing = "accredited" | "partlyAccredited" | "notAccredited";

/** Where a test stands towards the scope. An unmarked one has no standing. */
export function standingOf({ accredited, isMixed }: MarkFacts): Standing | undefined {
  if (isMixed) return "partlyAccredited";
  if (accredited === false) return "notAccredited";
  return accredited ? "accredited" : undefined;
}

export const accreditationOf = (
  { accredited }: MarkFacts,
  { accreditations }: Pick<SiteData, "accreditations">,
): Accreditation | undefined => accreditations?.find(({ id }) => id === accredited);

/** An accreditation as a claim has to name it. */
export const citeAccreditation = ({ standard, body, number }: Accreditation): string =>
  [standard, [body, number].filter(Boolean).join(" ")].filter(Boolean).join(", ");
