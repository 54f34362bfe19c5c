import { diffWordsWithSpace } from "diff";
import type { ReactNode } from "react";

/** How many characters are kept at each end of a long stretch that both texts share. */
const keptLength = 90;

const shortenMiddle = (shared: string): string =>
  shared.length > keptLength * 3
    ? `${shared.slice(0, shared.lastIndexOf(" ", keptLength) + 1)}…${shared.slice(shared.indexOf(" ", shared.length - keptLength))}`
    : shared;

/** A text in which the words that another lacks are marked. */
export function Marked({ text, other }: { text: string; other: string }): ReactNode {
  const parts = other && text !== other ? diffWordsWithSpace(other, text, { timeout: 200 }) : undefined;
  if (!parts) return text;
  return parts.map(({ value, added, removed }, index) =>
    added ? <mark key={index}>{value}</mark> : !removed && shortenMiddle(value),
  );
}
