import type { Page, TestPart } from "../content/content.generated.ts";
import type { PictureData, Resolved } from "../content/fields.ts";
import type { ItemFacts } from "../inquiry/items.ts";
import type { SiteData } from "../site/page-data.ts";

type WrittenFacts = NonNullable<Resolved<Page>["test"]>;

export interface TestFacts extends WrittenFacts {
  name: string;
  standards: string[];
}

/** What a button needs to put something into a request. */
export interface Askable extends ItemFacts {
  /** The same id as that of its `Offer`. */
  id: string;
  /** The name that the catalogue shows. */
  name: string;
  /** The name in a request, where that says more. */
  fullName?: string;
  /** The name that the first release stored, where that was another. */
  formerName?: string;
}

/** A test's page, a test in one of its tabs, or a product. */
export interface TestSummary extends Askable, Omit<Resolved<TestPart>, "name"> {
  standards: string[];
  /** For a page with tests in its tabs, the standards that none of them has. A part's standard leads to that part. */
  ownStandards?: string[];
  product?: boolean;
  isPart?: boolean;
  description?: string;
  picture?: PictureData;
  otherNames?: string[];
}

/** What a page says of itself, if it is a test's. */
export interface OwnTest {
  test?: TestFacts;
}

/** What a page is told of the tests. */
export interface OtherTests {
  /** What can be asked for on the page, by the id of the tab or card that shows it. The page's own is under "". */
  askables: Record<string, Askable>;
  related: TestSummary[];
  /** Present only on a page that lists every test. */
  catalogue?: TestSummary[];
}

/** What a translation keeps in the main language, since addresses are made from it. */
export interface OriginalNames {
  originalSectors?: string[];
}

/** Above the list of tests in the inquiry form and its mail. */
export const itemsTitle = ({ labels }: Pick<SiteData, "labels">): string => labels.quotation.title;
