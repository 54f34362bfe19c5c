import { type ClipboardEvent, type KeyboardEvent, memo, type ReactNode } from "react";
import { type Column, columns, headingOf } from "../../../core/lab/table/columns.ts";
import type { WrittenTest } from "../../../core/lab/table/written-tests.ts";
import { formatCount } from "../../../core/problems/phrasing.ts";
import { liesIn, placeKey } from "../../../model/content/place.ts";
import { useProblems } from "../../state/checking.ts";
import { goTo, showStatus } from "../../state/view.ts";
import { messageOf, tellOf } from "../../ui/dialogs.tsx";
import { Button, EditorIcon } from "../../ui/icon.tsx";
import { MistakeBadge } from "../../ui/row.tsx";
import { enterCells, TestCell } from "./cells.tsx";
import { rangeIn } from "./pasted-range.ts";
import type { TableView } from "./view.ts";

export type CellChoices = Partial<Record<Column, [value: string, label: string][]>>;

interface LineProps {
  test: WrittenTest;
  choices: CellChoices;
  isSelected: boolean;
  hasMistake: boolean;
  onSelect(keys: string[], isSelected: boolean): void;
}

const TestLine = memo(({ test, choices, isSelected, hasMistake, onSelect }: LineProps): ReactNode => (
  <tr data-selected={isSelected || undefined}>
    <td>
      <input
        type="checkbox"
        aria-label={`Select ${test.cells.name}`}
        checked={isSelected}
        onChange={({ target }) => onSelect([placeKey(test)], target.checked)}
      />
    </td>
    {columns.map((column) => (
      <TestCell key={column} {...{ test, column }} choices={choices[column]} />
    ))}
    <td data-column="page">
      <div className="buttons unwrapped">
        <Button className="button quiet" onClick={() => goTo(test)}>
          {test.page ?? "No page"}
          <span className="visually-hidden">{`: all facts of ${test.cells.name}`}</span>
        </Button>
        {test.isDraft && <span className="badge">Draft</span>}
        {hasMistake && <MistakeBadge />}
      </div>
    </td>
  </tr>
));

/** The row and the column of the cell that has the focus. The box for selecting is no column. */
function focusedCell(): { line: HTMLTableRowElement; row: number; column: number } | undefined {
  const cell = document.activeElement?.closest("td");
  const line = cell?.closest("tr");
  return cell && line ? { line, row: line.sectionRowIndex, column: cell.cellIndex - 1 } : undefined;
}

/** Enter and the arrows go up and down a column, as in a spreadsheet. A list keeps its arrows. */
function moveFocusInColumn(event: KeyboardEvent): void {
  const [cell, { key, shiftKey }] = [focusedCell(), event];
  if (
    !cell ||
    !(event.target instanceof HTMLInputElement) ||
    !["Enter", "ArrowUp", "ArrowDown"].includes(key)
  )
    return;
  event.preventDefault();
  const isUp = key === "ArrowUp" || (key === "Enter" && shiftKey);
  const line = isUp ? cell.line.previousElementSibling : cell.line.nextElementSibling;
  const next = line?.children[cell.column + 1]?.querySelector("input");
  next?.focus();
  next?.select();
}

interface Props extends Pick<LineProps, "choices" | "onSelect"> {
  /** All that the filters leave, of which the first `count` are drawn. */
  tests: WrittenTest[];
  count: number;
  selection: Set<string>;
  sort: TableView["sort"];
  onSort(column: Column): void;
}

export function TestTable({ tests, count, selection, sort, onSort, ...lineProps }: Props): ReactNode {
  const errors = useProblems().filter(({ severity }) => severity === "error");
  const selected = tests.filter((test) => selection.has(placeKey(test))).length;

  /** A range goes in from the focused cell on, and rows past the table's end become new tests. */
  function paste(event: ClipboardEvent): void {
    const cell = focusedCell();
    if (!cell || !columns[cell.column]) return;
    try {
      const single = document.activeElement?.matches("select")
        ? [[event.clipboardData.getData("text/plain")]]
        : undefined;
      const range = rangeIn(event.clipboardData) ?? single;
      if (!range) return;
      event.preventDefault();
      event.stopPropagation();
      if (range.some((row) => row.slice(columns.length - cell.column).some((text) => text.trim())))
        throw new Error("The range is wider than the table is from this cell on.");
      enterCells(
        range.map((row, down) => ({
          test: tests[cell.row + down],
          cells: columns
            .slice(cell.column, cell.column + row.length)
            .map((column, across) => [column, row[across] ?? ""]),
        })),
      );
      showStatus(`Pasted ${formatCount(range.length, "row")}.`);
    } catch (error) {
      event.preventDefault();
      event.stopPropagation();
      void tellOf(`Nothing was pasted. ${messageOf(error)}`);
    }
  }

  return (
    <table className="tests-table" aria-label="All tests">
      <thead>
        <tr>
          <td>
            <input
              ref={(box) => void (box && (box.indeterminate = selected > 0 && selected < tests.length))}
              type="checkbox"
              aria-label={`Select all ${formatCount(tests.length, "test")}`}
              checked={selected > 0 && selected === tests.length}
              onChange={({ target }) => lineProps.onSelect(tests.map(placeKey), target.checked)}
            />
          </td>
          {columns.map((column) => {
            const order =
              sort?.column === column ? (sort.isDescending ? "descending" : "ascending") : undefined;
            return (
              <th key={column} scope="col" data-column={column} aria-sort={order}>
                <button type="button" onClick={() => onSort(column)}>
                  {headingOf(column)}
                  {order && <EditorIcon name={order === "ascending" ? "arrow-up" : "arrow-down"} />}
                </button>
              </th>
            );
          })}
          <th scope="col" data-column="page">
            Page
          </th>
        </tr>
      </thead>
      <tbody onKeyDown={moveFocusInColumn} onPasteCapture={paste}>
        {tests.slice(0, count).map((test, index) => (
          <TestLine
            // Filling a line's controls anew costs far less than making them anew.
            key={index}
            test={test}
            isSelected={selection.has(placeKey(test))}
            hasMistake={errors.some((error) => liesIn(error, test))}
            {...lineProps}
          />
        ))}
      </tbody>
    </table>
  );
}
