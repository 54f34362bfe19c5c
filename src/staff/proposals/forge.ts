// What differs between a plain repository and one on GitHub.
import type { CheckState, Proposal } from "../../model/api/proposals.ts";
import type { Author } from "../repository/log.ts";
import type { MergeOutcome } from "./outcome.ts";

/** A proposal that is not merged. Its head is in the mirror. */
export type Unmerged = Pick<Proposal, "name" | "title" | "head" | "branch" | "request"> & {
  isWithdrawn?: boolean;
};

export interface MergeOrder {
  main: string;
  outcome: MergeOutcome;
  trailers: string;
  approver: Author;
}

/** Each method follows a fetch of the mirror. */
export interface Forge {
  listOpen(main: string): Promise<Unmerged[]>;
  /** By its name or its branch. A merged one is given as the commit that merged it, if the forge knows that. */
  find(name: string, main: string): Promise<Unmerged | string | undefined>;
  /** Sees that a branch that has just been pushed is an open proposal. */
  open(branch: string, sentence: string, report: string): Promise<void>;
  checkStateOf(proposal: Unmerged): Promise<CheckState | undefined>;
  /** Says whether it is merged now. If not, it is to be tried again shortly. A refusal is thrown. */
  merge(proposal: Unmerged, order: MergeOrder): Promise<boolean>;
  comment(proposal: Unmerged, text: string): Promise<void>;
  withdraw(proposal: Unmerged): Promise<void>;
}
