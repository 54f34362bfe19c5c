import type { Facts } from "../table/columns.ts";
import type { TestEdit } from "../table/write-tests.ts";
import type { WrittenTest } from "../table/written-tests.ts";

/** What an import does only when it is asked to. */
export interface ImportChoices {
  addsSectors?: boolean;
  /** Deletes the tests without a page that the sheet lacks. */
  deletesMissing?: boolean;
  /** Takes the sheet's cell where the site's was changed too, and adds a deleted test again. */
  overwrites?: boolean;
}

export interface ImportPlan {
  /** With any of these, nothing is imported. */
  faults: string[];
  added: Facts[];
  changed: TestEdit[];
  /** The tests without a page that the sheet lacks. */
  missing: WrittenTest[];
  /** The sectors that the sheet names and the site lacks. */
  newSectors: string[];
  /** Whether a price names a currency while the site has none. */
  awaitsCurrency?: boolean;
  leftOut: string[];
  /** How many of those `overwrites` would take. */
  clashes: number;
  unchanged: number;
}
