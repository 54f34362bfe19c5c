// Who wrote and who approved each change. Git holds that, in the message of the commit that published it.
import { serverIdentity } from "../../build/git/own-repository.ts";
import type { Proposal } from "../../model/api/proposals.ts";
import type { Person } from "../people/roles.ts";
import type { Mirror } from "./mirror.ts";

export type Author = Pick<Person, "name" | "email">;

/** One commit of the main branch's own line. */
export interface MainCommit {
  id: string;
  parents: string[];
  time: string;
  author: string;
  subject: string;
  body: string;
}

export const logFormat = "%H%x1f%P%x1f%cI%x1f%an%x1f%s%x1f%b";

export function parseCommit(text: string): MainCommit {
  const [id = "", parents = "", time = "", author = "", subject = "", body = ""] = text.split("\x1f");
  return { id, parents: parents.split(" ").filter(Boolean), time, author, subject, body };
}

/** Newest first. `args` are those of `git log`. */
export async function mainCommits(mirror: Mirror, args: string[]): Promise<MainCommit[]> {
  const listed = await mirror.git(["log", "--first-parent", "-z", `--format=${logFormat}`, ...args]);
  return listed.split("\0").filter(Boolean).map(parseCommit);
}

/** Those who have made the commits that one has and the other lacks, the first writer first. */
export async function authorsBetween(mirror: Mirror, before: string, after: string): Promise<Author[]> {
  const listed = await mirror.git(["log", "--reverse", "--format=%ae%x1f%an", `${before}..${after}`]);
  const authors = listed
    .split("\n")
    .filter(Boolean)
    .map((line): [string, Author] => {
      const [email = "", name = ""] = line.split("\x1f");
      return [email.toLowerCase(), { email: email.toLowerCase(), name }];
    });
  return [...new Map(authors).values()].filter(({ email }) => email !== serverIdentity["user.email"]);
}

const signature = ({ name, email }: Author): string => `${name} <${email}>`;

export const proposalTrailer = (name: string): string => `Proposal: ${name}`;

/** The lines under the subject of the commit that publishes a proposal. */
export const approvalTrailers = (name: string, authors: Author[], approver: Author): string =>
  [
    proposalTrailer(name),
    ...authors.map((author) => `Written-by: ${signature(author)}`),
    `Approved-by: ${signature(approver)}`,
  ].join("\n");

const namesAfter = (key: string, body: string): string[] =>
  [...body.matchAll(new RegExp(`^${key}: (.*) <.*>$`, "gm"))].map(([, name = ""]) => name);

/** A merge that was made by hand counts as approved by whoever made it. A commit straight to main has no approver. */
export async function describeCommit(mirror: Mirror, commit: MainCommit): Promise<Omit<Proposal, "stage">> {
  const {
    id,
    time,
    author,
    subject,
    body,
    parents: [first = "", second],
  } = commit;
  const [approver] = namesAfter("Approved-by", body);
  const named = approver
    ? namesAfter("Written-by", body)
    : second && (await authorsBetween(mirror, first, second)).map(({ name }) => name);
  return {
    name: id,
    head: id,
    title: (subject.startsWith("Merge pull request #") && body.split("\n")[0]) || subject,
    authors: named || [author],
    mergedAt: time,
    approver: approver ?? (second && author),
  };
}
