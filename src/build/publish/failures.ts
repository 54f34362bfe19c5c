// Why nothing was published, in words for the site's owner. The first line names the cause, and is the same each time.
import { GitFailure } from "../git/run-git.ts";

/** A failure that is in plain words already. */
export class NotPublished extends Error {}

export const fullDisk =
  "The server's disk is full.\nFree some room on it, such as by deleting old inquiries, or rent a larger one.";

export const hostIsAway =
  "The Git host cannot be reached.\nSee whether that host or the server's network is down.";

export const damagedMirror = /is corrupt|is empty$|bad object|unable to read (tree|sha1)|inflate: /m;

/** The first that matches a failure's own words explains it. */
const publishingAdvice: [RegExp, string][] = [
  [
    /ENOSPC|EDQUOT|EFBIG|No space left|quota exceeded|Out of diskspace|File too large|died of signal 25|(failed to|couldn't|unable to) write/i,
    fullDisk,
  ],
  [
    /^(EACCES|EROFS|EPERM|EBUSY)/,
    "The server may not write where the site is published.\nIt needs the folder above the site's, and its data folder.",
  ],
  [damagedMirror, "The server's copy of the repository was damaged.\nIt is fetched afresh on the next try."],
  [
    /Host key verification failed/,
    "The Git host does not show the key that the server knows it by.\nSee whether that host has announced a new key.",
  ],
  [
    /protected branch|rule violation|hook declined|not allowed to push/i,
    "A rule of the Git host forbids the server this change.\nHave the repository's owner allow it. On GitHub, they can give the server a token instead, so that it uses pull requests.",
  ],
  [
    /Authentication failed|could not read (Username|Password)|Permission (denied \(|to )|error: 40[13]|read.only/i,
    "The Git host does not let the server in.\nAdd the server's deploy key to the repository with write access, or give it a new token.",
  ],
  [
    /not found|does not appear to be a git repository|does not exist|Cannot find repository/i,
    "The repository is not at its address.\nIt may have been renamed or deleted, or the server may have lost its access.",
  ],
  [/unable to access|Could not resolve|connect|timed out|too slow|hung up|early EOF|RPC failed/i, hostIsAway],
];

export function explainPublishingFailure(error: unknown): string {
  const said = error instanceof Error ? error.message : String(error);
  if (error instanceof NotPublished) return said;
  const candidates = error instanceof GitFailure ? publishingAdvice : publishingAdvice.slice(0, 2);
  const [, advice = "Publishing has failed."] = candidates.find(([pattern]) => pattern.test(said)) ?? [];
  return `${advice}\n\n${error instanceof GitFailure ? "Git" : "The program"} said: ${said.replace(/[^\P{Cc}\n]/gu, " ")}`;
}
