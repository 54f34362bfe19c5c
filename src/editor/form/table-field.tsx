import type { ReactNode } from "react";
import { withEntryAt, withEntryMoved, withField } from "../fields/edits.ts";
import { childOf, childrenOf, type Field, fieldAt } from "../fields/field.ts";
import type { Files } from "../files/files.ts";
import { keyOf } from "../files/place.ts";
import { change } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { Menu, type MenuItem } from "../ui/menu.tsx";
import { actionsOn, addEntry } from "./entry-actions.ts";
import { ProblemList, useProblemsAt } from "./problems.tsx";
import { ValueField } from "./value-field.tsx";

/** Rows that have a cell for each heading, so that a column comes, moves and goes in all of them at once. */
export function TableField({ rows, headings }: { rows: Field; headings: Field }): ReactNode {
  const [columns, lines] = [childrenOf(headings), childrenOf(rows)];
  const inEachLine = (edit: (files: Files, line: Field) => Files): void =>
    change((before) =>
      [headings, ...lines].reduce((files, line) => edit(files, fieldAt(line, files)), before),
    );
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
      () => inEachLine((files, line) => withField(files, childOf(line, index), undefined)),
    ],
  ];
  return (
    <div className="field" data-place={keyOf(rows)}>
      <div className="table-line" role="group" aria-label="Column headings" data-place={keyOf(headings)}>
        <p className="label">Column headings</p>
        {columns.map((column, index) => (
          <div key={index} className="buttons unwrapped">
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
          key={row}
          className="table-line"
          role="group"
          aria-label={`Row ${row + 1}`}
          data-place={keyOf(line)}
        >
          <div className="group-head">
            <p className="label">{`Row ${row + 1}`}</p>
            <Menu label={`Actions for row ${row + 1}`} items={actionsOn(rows, row)} />
          </div>
          {childrenOf(line).map((cell, column) => (
            <ValueField key={column} field={cell} label={`Row ${row + 1}, column ${column + 1}`} />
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
