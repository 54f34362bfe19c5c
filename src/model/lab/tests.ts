import type { Page, TestPart } from "../content/content.generated.ts";
import type { PictureData, Resolved } from "../content/fields.ts";
import type { ItemFacts } from "../inquiry/items.ts";
import type { SiteData } from "../site/page-data.ts";

type WrittenFacts = NonNullable<Resolved<Page>["test"]>;

/** What resolving adds to the facts that an editor wrote. */
export interface DerivedFacts {
  /** The price, if it is a number. */
  amount?: number;
  /** Whether only some tests of a group are accredited. */
  isMixed?: boolean;
  /** Its id as a row of catalogue.json, made from its code. By this it is known again once it has a page. */
  rowId?: string;
}

export interface TestFacts extends WrittenFacts, DerivedFacts {
  name: string;
  standards: string[];
}

/** What a button needs to put something into a request. */
export interface Askable extends ItemFacts, Pick<DerivedFacts, "rowId"> {
  /** The same id as that of its `Offer`. */
  id: string;
  /** The name that the catalogue shows. */
  name: string;
  /** The name in a request, where that says more. */
  fullName?: string;
  /** The name that the first release stored, where that was another. */
  formerName?: string;
}

/** A test's page, a test in one of its tabs, a row of catalogue.json, or a product. */
export interface TestSummary
  extends Askable, DerivedFacts, Pick<WrittenFacts, "action">, Omit<Resolved<TestPart>, "name"> {
  standards: string[];
  /** For a page with tests in its tabs, the standards that none of them has. A part's standard leads to that part. */
  ownStandards?: string[];
  product?: boolean;
  isPart?: boolean;
  /** For a row: the link to it in a list. */
  listedAt?: string;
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
  /** The tests without a page, of the sectors that the page's blocks name. */
  rows?: TestSummary[];
  /** The blocks whose tests have ids for links. A test that a page lists twice has its id once. */
  linkedLists?: string[];
  /** The accredited tests, on a page that shows the scope. */
  scope?: TestSummary[];
}

/** What a translation keeps in the main language, since addresses are made from it. */
export interface OriginalNames {
  originalSectors?: string[];
}

/** A row's id names no page, so that it holds wherever the row is listed. */
export const rowIdPrefix = "/#";

export const isRow = ({ id }: Askable): boolean => id.startsWith(rowIdPrefix);

/** What links write after # for a test in a list. */
export const anchorOfRow = (rowId: string): string => rowId.slice(rowIdPrefix.length);

/** Above the list of tests in the inquiry form and its mail. */
export const itemsTitle = ({ labels }: Pick<SiteData, "labels">): string => labels.quotation.title;
