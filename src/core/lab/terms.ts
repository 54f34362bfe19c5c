// What a request says of each test's price and accreditation.
import type { Terms } from "../../model/inquiry/items.ts";
import { accreditationOf, citeAccreditation, standingOf } from "../../model/lab/accreditation.ts";
import { formatPrice, withoutNoise } from "../../model/lab/prices.ts";
import type { TestSummary } from "../../model/lab/tests.ts";
import type { SiteData } from "../../model/site/page-data.ts";

export type TermsContext = Pick<SiteData, "labels" | "language" | "prices" | "accreditations">;

/** A group with no price of its own costs what its tests do, if each of them has a number. */
function priceOf(
  test: TestSummary,
  parts: TestSummary[],
  { language, prices }: TermsContext,
): Pick<TestSummary, "price" | "amount"> {
  if (test.price || parts.length === 0 || parts.some(({ amount }) => amount === undefined)) return test;
  const sum = withoutNoise(parts.reduce((total, { amount = 0 }) => total + amount, 0));
  return { amount: sum, price: formatPrice(sum, language, prices?.currency) };
}

export function termsOfTest(test: TestSummary, parts: TestSummary[], site: TermsContext): Terms {
  const { price, amount } = priceOf(test, parts, site);
  const [standing, accreditation] = [standingOf(test), accreditationOf(test, site)];
  const mark =
    standing && site.labels.test[standing] + (accreditation ? ` (${citeAccreditation(accreditation)})` : "");
  return { terms: [price, mark].filter(Boolean).join(" · ") || undefined, amount };
}
