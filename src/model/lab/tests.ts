import type { TestPart } from "../content.generated.ts";
import type { Picture, Resolved } from "../fields.ts";

export interface TestFacts extends Resolved<TestPart> {
  name: string;
  sector: string;
  standards: string[];
}

export interface TestSummary extends TestFacts {
  route: string;
  description: string;
  picture?: Picture;
}

/** What a page says of itself, if it is a test's. */
export interface OwnTest {
  test?: TestFacts;
}

/** What a page is told of the other tests. */
export interface OtherTests {
  related: TestSummary[];
  /** Present only on a page that lists every test. */
  catalogue?: TestSummary[];
}
