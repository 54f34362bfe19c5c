import { type KeyboardEvent, type ReactNode, useState } from "react";
import { type Column, headingOf } from "../../../core/lab/table/columns.ts";
import { type TypedLine, withCells } from "../../../core/lab/table/table-edits.ts";
import type { WrittenTest } from "../../../core/lab/table/written-tests.ts";
import { placeKey } from "../../../model/content/place.ts";
import { definitions } from "../../setup.ts";
import { change } from "../../state/work.ts";
import { messageOf } from "../../ui/dialogs.tsx";
import { TextInput } from "../../ui/text-input.tsx";

/** One step of Undo. Throws if a cell cannot be taken. */
export const enterCells = (lines: TypedLine[]): void =>
  change((files) => withCells(files, lines, definitions));

interface Props {
  test: WrittenTest;
  column: Column;
  /** With these, the cell is a list to choose from. */
  choices?: [value: string, label: string][];
}

/** What is typed goes into the content on Enter or on leaving. A text that cannot stays here, with the reason. */
export function TestCell({ test, column, choices }: Props): ReactNode {
  const [draft, setDraft] = useState<{ text: string; over: string; fault?: string }>();
  const stored = test.cells[column];
  // Undo or a paste may have changed the cell meanwhile, and a filter may have put another test on its line.
  const over = `${placeKey(test)}\n${stored}`;
  if (draft && draft.over !== over) setDraft(undefined);

  function enter(text = draft?.text): boolean {
    try {
      if (text !== undefined) enterCells([{ test, cells: [[column, text]] }]);
      setDraft(undefined);
      return true;
    } catch (error) {
      setDraft({ text: text ?? "", over, fault: messageOf(error) });
      return false;
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!draft) return;
    const key = event.ctrlKey || event.metaKey ? `Control+${event.key.toLowerCase()}` : event.key;
    if (key === "Escape") setDraft(undefined);
    const isLeaving = ["Enter", "ArrowUp", "ArrowDown", "Control+s"].includes(key);
    if (isLeaving && !enter()) {
      event.preventDefault();
      event.stopPropagation();
    }
    // While a text is being typed, Undo is the box's own.
    if (key === "Control+z" || key === "Control+y") event.stopPropagation();
  }

  const shared = {
    "aria-label": `${headingOf(column)}: ${test.cells.name}`,
    "aria-invalid": draft?.fault ? true : undefined,
    value: draft?.text ?? stored,
    onKeyDown,
  };
  return (
    <td data-column={column}>
      {choices ? (
        <select {...shared} onChange={({ target }) => enter(target.value)}>
          {!choices.some(([value]) => value === stored) && <option>{stored}</option>}
          {choices.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <TextInput
          {...shared}
          autoComplete="off"
          title={stored}
          onChange={({ target }) => setDraft({ text: target.value, over })}
          onBlur={() => enter()}
        />
      )}
      {draft?.fault && (
        <p className="problem" data-severity="error" role="alert">
          {`${draft.fault} Escape takes back what you typed.`}
        </p>
      )}
    </td>
  );
}
