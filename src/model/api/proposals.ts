// A change on its way to the live site, wherever the repository is.

export type CheckState = "passed" | "failed" | "running" | "none" | "unknown";

/**
 * "approved" waits for the Git host's checks, and "building" for the site. "merged" is all that can be said
 * where the site does not tell what it was built from.
 */
export type Stage = "open" | "approved" | "merged" | "building" | "live" | "withdrawn";

export interface Proposal {
  /** What links and calls know it by. */
  name: string;
  title: string;
  authors: string[];
  stage: Stage;
  /** Its newest commit. */
  head: string;
  /** Missing if it is in someone's own copy of the repository. */
  branch?: string;
  /** Its pull request. */
  request?: { number: number; url: string };
  check?: CheckState;
  /** Why a publisher has sent this version back. */
  remark?: { by: string; text: string };
  /** What has stopped it since it was approved. */
  trouble?: string;
  mergedAt?: string;
  approver?: string;
}

export const isUnderWay = ({ stage }: Proposal): boolean => stage === "open" || stage === "approved";

/** Whether it is approved, and still to reach the site. */
export const isMoving = ({ stage }: Proposal): boolean => stage === "approved" || stage === "building";

export const mostMergedListed = 10;
export const longestSentence = 200;
export const longestRemark = 2000;

/** The editor's own branches start with this. */
export const branchPrefix = "edit/";

/** What follows the editor's address in a link to a proposal's pages. */
export const reviewHash = (name: string): string =>
  `#review=${encodeURIComponent(name).replaceAll("%2F", "/")}`;
