// The parsed form of a paste, whichever program it came from and whichever field it goes into.
import type { Level } from "../../model/content/raised-figures.ts";

export interface PastedFormatting {
  strong?: boolean;
  emphasis?: boolean;
  delete?: boolean;
  inlineCode?: boolean;
}

/** Words that look alike. A line break is "\n". */
export interface Run {
  text: string;
  marks: PastedFormatting;
  link?: string;
  level?: Level;
  /** Whether the run is a shared value that was copied from another field. */
  isChip?: boolean;
}

export interface PastedItem {
  /** 1 for the outermost list. */
  depth: number;
  /** A number, a bullet, or what no list here can show, such as "b)". A further paragraph of an item has none. */
  marker?: number | string;
}

export const bullet = "•";

export interface PastedLine {
  runs: Run[];
  /** 1 for the highest. */
  heading?: number;
  isQuoted?: boolean;
  item?: PastedItem;
}

/** Every row has a cell for each column. */
export type Grid = Run[][][];

export type PastedBlock = PastedLine | { grid: Grid };

/** Says what could not be kept as it was. Each sentence is there once. */
export type Remarks = Set<string>;

export const plainRun = (text: string): Run => ({ text, marks: {} });

export const textOfRuns = (runs: Run[]): string => runs.map(({ text }) => text).join("");

const mostCells = 2000;

export function refuseIfTooLarge(cells: number): void {
  if (cells > mostCells)
    throw new Error(`Nothing was pasted, as a table can have at most ${mostCells} cells. Paste it in parts.`);
}
