// Merges a table. A cell belongs to its row and its heading, wherever either has moved.
import { parseExactly } from "../json-text/exact.ts";
import { alignLists, inSlot, isShared, type Slot } from "./align.ts";
import { entriesOf, mergeValue, withEntries } from "./json-parts.ts";
import { confirmIfUnclear, mergeEntries } from "./lists.ts";
import type { Traits } from "./traits.ts";
import {
  type Ask,
  askWhich,
  mapVersions,
  otherSide,
  type Side,
  sides,
  type Texts,
  unopposedSide,
  type Versions,
  within,
} from "./versions.ts";

/** A table's headings and rows, as JSON texts. */
export interface Table {
  headings: string;
  rows: string;
}

const emptyCell = '""';

/** Gives every spelling of a cell's value the same text, so that cells can be compared. */
const normalizeCell = (cell?: string): string => JSON.stringify(parseExactly(cell));

function traitsOfColumn(heading: unknown, cells: unknown[]): Traits {
  return { text: JSON.stringify([heading, cells]), name: JSON.stringify(heading) };
}

/** A row is known by its first cell. */
function traitsOfRow(cells: unknown[], name = cells[0]): Traits {
  const title = name ? JSON.stringify(name) : undefined;
  return { text: JSON.stringify(cells), name: title, title };
}

const isAddedBy =
  (side: Side) =>
  (slot: Slot): boolean =>
    slot.base === undefined && slot[side] !== undefined;

function mergeRow(rows: Texts, ask: Ask): string {
  const side = unopposedSide(rows);
  if (side) return rows[side] ?? "[]";
  const cells = mapVersions(rows, entriesOf);
  const merged = cells.theirs.map((_, column) =>
    mergeValue(
      mapVersions(cells, (row) => row[column]),
      within(ask, column),
    ),
  );
  return withEntries(
    rows.theirs ?? "[]",
    merged.map((cell) => cell ?? emptyCell),
  );
}

/** A question about a whole table shows it as one list, with the headings first. */
const asGrid = ({ headings, rows }: Table): string => `[${headings},${rows}]`;

function fromGrid(grid?: string): Table {
  const [headings = "[]", rows = "[]"] = entriesOf(grid);
  return { headings, rows };
}

export function mergeTable(tables: Versions<Table>, ask: Ask): Table {
  const grids = mapVersions(tables, asGrid);
  const headings = mapVersions(tables, (table) => entriesOf(table.headings));
  const rows = mapVersions(tables, (table) => entriesOf(table.rows));
  const cells = mapVersions(rows, (all) => all.map((row) => entriesOf(row)));
  const isRagged = mapVersions(cells, (all, version) =>
    all.some((row) => row.length !== headings[version].length),
  );
  if (Object.values(isRagged).includes(true)) return fromGrid(askWhich(ask, "unclear", grids)[0]);

  const cellsUnder = (version: keyof typeof cells, column = -1): string[] =>
    cells[version].map((row) => normalizeCell(row[column]));
  const ofColumns = alignLists(
    mapVersions(headings, (all, version) =>
      all.map((heading, column) => traitsOfColumn(normalizeCell(heading), cellsUnder(version, column))),
    ),
  );
  const kept = ofColumns.slots.filter((column) => column.base === undefined || isShared(column));
  const old = kept.filter(({ base }) => base !== undefined);
  const nameColumn = old.find(({ base }) => base === 0);

  const traits = mapVersions(cells, (all, version) =>
    all.map((row) =>
      traitsOfRow(
        old.map((column) => parseExactly(row[column[version] ?? -1])),
        parseExactly(row[nameColumn?.[version] ?? -1]) ?? "",
      ),
    ),
  );
  const ofRows = alignLists(traits);

  /** Whether one side has written into a column that the other has deleted, or may have replaced. */
  const isContested = (column: Slot): boolean =>
    sides.some((side) => {
      const other = otherSide(side);
      const titles = mapVersions(inSlot(headings, column), normalizeCell);
      const isDeleted = column.base !== undefined && column[side] === undefined;
      const mayBeReplaced = isDeleted
        ? kept.some(isAddedBy(side))
        : column.guessed.includes(side) &&
          titles[side] !== titles.base &&
          cellsUnder(side, column[side]).join() !== cellsUnder("base", column.base).join();
      if (column[other] === undefined || !(isDeleted || mayBeReplaced)) return false;
      return (
        titles[other] !== titles.base ||
        ofRows.slots.some((slot) => {
          const { base, [other]: row } = inSlot(cells, slot);
          if (!row || !base) return row !== undefined && mayBeReplaced;
          return normalizeCell(row[column[other] ?? -1]) !== normalizeCell(base[column.base ?? -1]);
        })
      );
    });

  // With the merged columns in every version, a cell's position says which it is.
  const entries = mapVersions(rows, (all, version) =>
    all.map((row, index) =>
      withEntries(
        row,
        kept.map((column) => cells[version][index]?.[column[version] ?? -1] ?? emptyCell),
      ),
    ),
  );
  const merged = asGrid({
    headings: withEntries(
      tables.theirs.headings,
      kept.map((column) => mergeValue(inSlot(headings, column), ask) ?? emptyCell),
    ),
    rows: withEntries(
      tables.theirs.rows,
      mergeEntries({ entries, traits, read: parseExactly, mergeEntry: mergeRow }, ofRows, ask).map(
        ({ text }) => text,
      ),
    ),
  });
  // A row that has moved under another name would lose its cell in a column that the other side has added.
  const mayLoseCell = sides.some((side) => {
    const isDeleted = (slot: Slot): boolean => slot.base !== undefined && slot[side] === undefined;
    return (
      kept.some(isAddedBy(otherSide(side))) &&
      ofRows.slots.some(isDeleted) &&
      ofRows.slots.some(isAddedBy(side))
    );
  });
  const isUnclear =
    ofColumns.isUnclear || ofRows.isUnclear || mayLoseCell || ofColumns.slots.some(isContested);
  return fromGrid(confirmIfUnclear({ isUnclear }, grids, merged, ask));
}
