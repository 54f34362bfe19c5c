// What the editor and the staff listener say to each other.
import type { Proposal } from "./proposals.ts";

export const staffPaths = {
  signIn: "/sign-in",
  signOut: "/sign-out",
  people: "/people",
  inbox: "/inbox",
  font: "/assets/inter.woff2",
  me: "/api/me",
  launch: "/api/launch",
  work: "/api/work",
  listing: "/api/listing",
  contents: "/api/contents",
  upload: "/api/upload",
  proposals: "/api/proposals",
  progress: "/api/progress",
  review: "/api/review",
  publish: "/api/publish",
  sendBack: "/api/send-back",
  withdraw: "/api/withdraw",
  history: "/api/history",
} as const;

/** The editor names whose work it holds, since another tab may have signed in as someone else. */
export const personHeader = "X-Labsite-Person";

/** The folder of a repository that the server publishes. */
export const contentFolder = "content";

/** Who is signed in to the editor. */
export interface SignedIn {
  email: string;
  name: string;
  mayPublish: boolean;
  /** Whether the owner has ruled that nobody publishes their own change. */
  needsSecondPerson: boolean;
  /** The staff's screens that this person may open. */
  screens: [path: string, name: string][];
  /** Where visitors find the site. */
  siteUrl: string;
}

/** What the launch checklist asks of the server. */
export const serverTaskNames = {
  mail: "Send a trial mail, and see that it arrives",
  publisher: "Add a second person who can publish",
  retention: "Decide on retention: how long inquiries are kept",
};

export interface ServerTask {
  name: string;
  /** Where an owner does it. */
  path: string;
  isDone: boolean;
}

/** Where the editor's work starts from. */
export interface WorkState {
  main: string;
  proposal?: Proposal;
  /** While the branch waits: its newest commit, the one at which it left main, and whether it changes more than content. */
  own?: { head: string; fork: string; reachesOutside: boolean };
}

/** The content files of a commit or a tree. */
export type Listing = [path: string, blob: string, bytes: number][];

/** The most that one call for contents gives, unless it is for a single file. */
export const batchBytes = 4_000_000;

export interface NewProposal {
  branch: string;
  /** The commits that the editor has read: the main branch's, and this branch's if it has one. */
  main: string;
  head?: string;
  /** Against `main`, by paths inside the content. Null deletes a file. */
  changes: [path: string, blob: string | null][];
  sentence: string;
  report: string;
  /** Its author is about to publish it, so nobody else has to be told. */
  isOwnToPublish?: boolean;
}

export interface Proposed {
  proposal: Proposal;
  /** As in a review. */
  shown?: string;
  /** Whether a publisher has been told by mail. */
  isAnnounced?: boolean;
}

export interface ProposalReview {
  proposal: Proposal;
  /** The commits or trees to compare. */
  before: string;
  after: string;
  otherFiles: { path: string; change: "added" | "changed" | "removed" }[];
  /** Stands for exactly this difference. Publishing has to name it. */
  shown?: string;
  /** Why it cannot be published as it is, or not by this person. */
  obstacle?: string;
}

/** One published change to a page. */
export interface PageVersion extends Proposal {
  /** What each of the page's present files was called then. One that did not exist is left out. */
  paths: Record<string, string>;
  /** The page's files that this change altered, by their present names. */
  files: string[];
  /** The shared values on the page that it altered. */
  constants: { name: string; before: string; after: string }[];
}
