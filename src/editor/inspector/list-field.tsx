import { useAtom } from "jotai";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { flushSync } from "react-dom";
import { childrenOf, type Field } from "../../core/schema/field.ts";
import { entryNoun, labelOf, titleOf, helpFor } from "../wording/labels.ts";
import { parseExactly } from "../../core/json-text/exact.ts";
import { placeKey } from "../../model/content/place.ts";
import { cutAtom, useFiles } from "../state/work.ts";
import { Button, EditorIcon } from "../ui/icon.tsx";
import { Menu } from "../ui/menu.tsx";
import { actionsOn, addEntry, hasRoom, insert, move, listKindOf } from "./entry-actions.ts";
import { useEntryKeys } from "./entry-keys.ts";
import { ProblemList, useProblemsAt } from "../ui/problems.tsx";

type Props = { field: Field; renderEntry(entry: Field): ReactNode };

/** A list whose entries are moved by dragging, by the arrow keys or from their menus. */
export function ListField({ field, renderEntry }: Props): ReactNode {
  const [files, id, problems] = [useFiles(), useId(), useProblemsAt(field)];
  const [cut, setCut] = useAtom(cutAtom);
  const [drag, setDrag] = useState<{ from: number; over: number }>();
  const [entries, keys] = [childrenOf(field), useEntryKeys(field)];

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    flushSync(() => move(field, index, index + step));
    document.getElementById(`${id}-${index + step}`)?.focus();
  }

  function paste(): void {
    insert(field, entries.length, parseExactly(cut?.text));
    setCut(undefined);
  }

  return (
    <div
      className="field"
      role="group"
      aria-labelledby={id}
      data-place={placeKey(field)}
      data-list
      tabIndex={-1}
    >
      <p id={id} className="label">
        {labelOf(field)}
      </p>
      {entries.length === 0 && <p className="help">{helpFor(field)}</p>}
      <ol className="entries" hidden={entries.length === 0}>
        {entries.map((entry, index) => (
          <li
            key={keys[index]}
            data-drop={
              drag?.over === index && drag.from !== index
                ? drag.from < index
                  ? "below"
                  : "above"
                : undefined
            }
            onDragOver={(event) => {
              if (!drag) return;
              event.preventDefault();
              if (drag.over !== index) setDrag({ ...drag, over: index });
            }}
            onDropCapture={(event) => {
              if (!drag) return;
              event.preventDefault();
              move(field, drag.from, index);
            }}
          >
            <span
              id={`${id}-${index}`}
              className="handle"
              role="button"
              tabIndex={0}
              draggable
              aria-label={`Move ${titleOf(entry, files)}`}
              title="Drag it, or press the up and down arrows"
              onKeyDown={(event) => onKeyDown(event, index)}
              onDragStart={({ dataTransfer, currentTarget }) => {
                dataTransfer.setData("application/x-entry", String(index));
                dataTransfer.setDragImage(currentTarget.parentElement ?? currentTarget, 12, 20);
                setDrag({ from: index, over: index });
              }}
              onDragEnd={() => setDrag(undefined)}
            >
              <EditorIcon name="grip-vertical" />
            </span>
            {renderEntry(entry)}
            <Menu label={`Actions for ${titleOf(entry, files)}`} items={actionsOn(field, index)} />
          </li>
        ))}
      </ol>
      <ProblemList problems={problems} />
      {hasRoom(field) && (
        <div className="buttons">
          <Button className="button quiet" icon="plus" onClick={() => addEntry(field, entries.length)}>
            {`Add ${entryNoun(field).toLowerCase()}`}
          </Button>
          {cut?.sort === listKindOf(field) && (
            <Button className="button quiet" icon="clipboard-paste" onClick={paste}>
              Paste here
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
