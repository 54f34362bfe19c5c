// What a change does outside the content. No comparison of pages can show that, so the reviewer is told first.
import { formatCount } from "../problems/phrasing.ts";

export interface OtherFile {
  /** From the repository's root. */
  path: string;
  change: "added" | "changed" | "removed";
}

export interface OtherFilesNotice {
  heading: string;
  advice: string;
  lines: string[];
}

const mostListed = 50;

/** Workflows run with the repository's secrets, so no long list may push them out of sight. */
const rank = ({ path }: OtherFile): number => (path.startsWith(".github/") ? 0 : path.includes("/") ? 2 : 1);

/** A file's name may hold a line break, or a mark that turns the text around. */
const spellOut = (path: string): string => path.replace(/[\p{Cc}\p{Cf}]/gu, encodeURIComponent);

/** Compares two listings, each of which gives a file's version by its path. */
export function otherFilesBetween(before: Map<string, string>, after: Map<string, string>): OtherFile[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path))
    .map((path) => ({ path, change: !before.has(path) ? "added" : after.has(path) ? "changed" : "removed" }));
}

export function otherFilesNotice(files: OtherFile[]): OtherFilesNotice | undefined {
  if (files.length === 0) return undefined;
  const listed = files
    .toSorted((a, b) => rank(a) - rank(b) || (a.path < b.path ? -1 : 1))
    .slice(0, mostListed);
  const rest = files.length - listed.length;
  return {
    heading: `This changes ${formatCount(files.length, "file")} outside the content`,
    advice:
      "Code and workflows can change any page, and how the site is checked and published. This report cannot show what they do. Have someone who can read them look before it is merged.",
    lines: [
      ...listed.map(({ path, change }) => `${spellOut(path)} (${change})`),
      ...(rest > 0 ? [`and ${formatCount(rest, "more file")}`] : []),
    ],
  };
}
