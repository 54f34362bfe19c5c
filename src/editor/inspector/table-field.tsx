import type { ClipboardEvent, ReactNode } from "react";
import { withField } from "../../core/edit/values.ts";
import { childOf, childrenOf, type Field } from "../../core/schema/field.ts";
import type { Files } from "../../core/edit/files.ts";
import { placeKey } from "../../model/content/place.ts";
import { readClipboard } from "../paste/clipboard.ts";
import { withRange } from "../paste/into-table.ts";
import { useRemarks } from "../ui/remarks.tsx";
import { change } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { Menu, type MenuItem } from "../ui/menu.tsx";
import { actionsOn, addEntry, focusOnList } from "./entry-actions.ts";
import { useEntryKeys } from "./entry-keys.ts";
import { ProblemList, useProblemsAt } from "../ui/problems.tsx";
import { ValueField } from "./value-field.tsx";
import { withEachTableLine, withEntryAt, withEntryMoved } from "../../core/edit/lists.ts";

/** Rows that have a cell for each heading, so that a column comes, moves and goes in all of them at once. */
export function TableField({ rows, headings }: { rows: Field; headings: Field }): ReactNode {
  const [columns, lines] = [childrenOf(headings), childrenOf(rows)];
  const [columnKeys, rowKeys, [remarks, remarking]] = [
    useEntryKeys(headings),
    useEntryKeys(rows),
    useRemarks(),
  ];
  const inEachLine = (edit: (files: Files, line: Field) => Files): void =>
    change((files) => withEachTableLine(files, { headings, rows }, edit));
  const columnActions = (index: number): (MenuItem | false)[] => [
    index > 0 && [
      "Move left",
      "arrow-left",
      () => inEachLine((files, line) => withEntryMoved(files, line, index, index - 1)),
    ],
    index < columns.length - 1 && [
      "Move right",
      "arrow-right",
      () => inEachLine((files, line) => withEntryMoved(files, line, index, index + 1)),
    ],
    columns.length > 1 && [
      "Delete",
      "trash-2",
      () => {
        focusOnList();
        inEachLine((files, line) => withField(files, childOf(line, index), undefined));
      },
    ],
  ];

  /** Receives a paste before the cell does, and handles it if it is a range of cells. */
  function pasteRange(event: ClipboardEvent): void {
    const { target, clipboardData } = event;
    const holder = target instanceof Element && target.closest("[data-place], .translation");
    const isPastedIn = (cell: Field): boolean =>
      holder instanceof HTMLElement && holder.dataset.place === placeKey(cell);
    const cells = [headings, ...lines].map(childrenOf);
    const top = cells.findIndex((line) => line.some(isPastedIn));
    const left = cells[top]?.findIndex(isPastedIn);
    const isTaken =
      left !== undefined &&
      remarking((told) => {
        const found = new Set<string>();
        const [range, more] = readClipboard(clipboardData, true, found);
        if (!range || more || !("grid" in range)) return false;
        change((files) => withRange(files, { headings, rows, top, left }, range.grid, told));
        for (const remark of found) told.add(remark);
        return true;
      });
    if (!isTaken) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div className="field" data-place={placeKey(rows)} data-list tabIndex={-1} onPasteCapture={pasteRange}>
      {remarks}
      <div className="table-line" role="group" aria-label="Column headings" data-place={placeKey(headings)}>
        <p className="label">Column headings</p>
        {columns.map((column, index) => (
          <div key={columnKeys[index]} className="buttons unwrapped">
            <ValueField field={column} label={`Heading ${index + 1}`} />
            <Menu label={`Actions for column ${index + 1}`} items={columnActions(index)} />
          </div>
        ))}
        <Button
          className="button quiet"
          icon="plus"
          onClick={() => inEachLine((files, line) => withEntryAt(files, line, Infinity, ""))}
        >
          Add column
        </Button>
      </div>
      {lines.map((line, row) => (
        <div
          key={rowKeys[row]}
          className="table-line"
          role="group"
          aria-label={`Row ${row + 1}`}
          data-place={placeKey(line)}
        >
          <div className="group-head">
            <p className="label">{`Row ${row + 1}`}</p>
            <Menu label={`Actions for row ${row + 1}`} items={actionsOn(rows, row)} />
          </div>
          {childrenOf(line).map((cell, column) => (
            <ValueField
              key={columnKeys[column] ?? `spare ${column}`}
              field={cell}
              label={`Row ${row + 1}, column ${column + 1}`}
            />
          ))}
        </div>
      ))}
      <ProblemList problems={useProblemsAt(rows, headings, ...lines)} />
      <div className="buttons">
        <Button className="button quiet" icon="plus" onClick={() => addEntry(rows, lines.length)}>
          Add row
        </Button>
      </div>
    </div>
  );
}
