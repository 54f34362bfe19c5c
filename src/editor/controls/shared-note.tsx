import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import { formatCount } from "../../core/problems/phrasing.ts";
import { findingsAtom, pagesShowing } from "../state/checking.ts";

interface Props {
  /** The files that show the shared thing. */
  files: string[];
  /** What it is. Without this, nothing is said of what only one page shows. */
  subject?: string;
  children?: ReactNode;
}

const mostNamed = 30;

/** Says which pages change with something that several share. */
export function SharedNote({ files, subject, children }: Props): ReactNode {
  const pages = pagesShowing(files, useAtomValue(findingsAtom).pages);
  if (!subject && (pages?.length ?? 0) < 2) return undefined;
  const reach = pages ? `It shows on ${formatCount(pages.length, "page")}.` : "It is used all over the site.";
  const titles = pages?.map(({ title }) => title) ?? [];
  return (
    <details className="shared-note">
      <summary>{[subject, reach].filter(Boolean).join(" ")}</summary>
      {titles.length > 0 && (
        <p>{`These change with it: ${titles.slice(0, mostNamed).join(", ")}${titles.length > mostNamed ? " and more" : ""}.`}</p>
      )}
      {children}
    </details>
  );
}
