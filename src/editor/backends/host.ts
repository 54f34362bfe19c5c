// What the editor needs of the place where a repository is kept: GitHub, or the site's own server.
import type { Files } from "../../core/edit/files.ts";
import type { Proposal } from "../../model/api/proposals.ts";
import type { Proposed, ProposalReview } from "../../model/api/staff.ts";

/** The content of one commit. */
export interface CommitContent {
  id: string;
  files: Files;
}

/** The main branch, and a branch that changes go into. */
export interface Work {
  main: CommitContent;
  proposal?: Proposal;
  /** Whether that branch can take no more, as when it has been merged. */
  isOver?: boolean;
  own?: { head: CommitContent; fork: CommitContent; reachesOutside: boolean };
}

export interface Draft {
  branch: string;
  work: Work;
  /** All that the branch is to hold. */
  files: Files;
  sentence: string;
  report: string;
  isOwnToPublish?: boolean;
}

export type Compared = Omit<ProposalReview, "before" | "after"> & Record<"before" | "after", Files>;

export interface RepositoryHost {
  /** These three are as in a backend, and known after signing in. */
  key: string;
  hasNewerSchemas: boolean;
  largestFileBytes?: number;
  whileReading(onProgress: (done: number, total: number) => void): void;
  readWork(branch: string | undefined): Promise<Work>;
  /** Sees that the branch has the files, and is one open proposal. Sending the same again changes nothing. */
  send(draft: Draft): Promise<Proposed>;
  /** Those that wait, and the latest that were merged. */
  list(): Promise<Proposal[]>;
  review(name: string): Promise<Compared>;
  withdraw(proposal: Proposal): Promise<void>;
}
