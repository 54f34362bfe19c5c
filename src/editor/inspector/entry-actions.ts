import { verbatimItems } from "../../core/json-text/edits.ts";
import { withField } from "../../core/edit/values.ts";
import { childOf, type Field, isGroup } from "../../core/schema/field.ts";
import { titleOf } from "../wording/labels.ts";
import { textIn } from "../../core/edit/files.ts";
import { pickBlockType } from "./block-picker.tsx";
import { definitions } from "../setup.ts";
import { goTo, showStatus } from "../state/view.ts";
import { change, cutAtom, fieldAt, filesAtom, store } from "../state/work.ts";
import { refusesDeletion } from "../controls/lab/kept-tab.ts";
import type { MenuItem } from "../ui/menu.tsx";
import { blankOf } from "../../core/edit/fields.ts";
import { withEntryAt, withEntryCopied, withEntryDeleted, withEntryMoved } from "../../core/edit/lists.ts";
import { listAt } from "../../model/content/json.ts";

export const listKindOf = (list: Field): string => JSON.stringify(list.schema.items);

export const hasRoom = ({ value, schema }: Field): boolean =>
  listAt(value).length < (schema.maxItems ?? Infinity);

export function insert(list: Field, index: number, value: unknown): void {
  change((files) => withEntryAt(files, fieldAt(list, files), index, value));
  goTo(childOf(list, index));
}

export async function addEntry(list: Field, index: number): Promise<void> {
  const { cellsPer } = list.schema;
  if (cellsPer)
    return insert(
      list,
      index,
      listAt(list.parent?.value, cellsPer).map(() => ""),
    );
  if (childOf(list, index).kind !== "block") return insert(list, index, blankOf(list.schema.items ?? {}));
  const definition = definitions.get((await pickBlockType()) ?? "");
  if (definition) insert(list, index, blankOf(definition.schema));
}

export function move(list: Field, from: number, to: number): void {
  const { length } = listAt(list.value);
  if (to < 0 || to >= length || to === from) return;
  showStatus(
    `Moved “${titleOf(childOf(list, from), store.get(filesAtom))}” to place ${to + 1} of ${length}.`,
  );
  change((files) => withEntryMoved(files, list, from, to));
}

/** Moves the focus to the list before an entry is deleted. On a neighbour, the next key could delete that too. */
export const focusOnList = (): void =>
  document.activeElement?.closest<HTMLElement>("[data-list]")?.focus({ preventScroll: true });

/** Says whether the entry has gone. What is cut keeps its translations, since it will be pasted again. */
function remove(entry: Field, done: "Cut" | "Deleted"): boolean {
  if (done === "Deleted" && refusesDeletion(entry)) return false;
  focusOnList();
  showStatus(`${done} “${titleOf(entry, store.get(filesAtom))}”.`);
  change((files) => (done === "Cut" ? withField(files, entry, undefined) : withEntryDeleted(files, entry)));
  return true;
}

/** Deletes the entry whose form is open, and opens the form of its list. */
export function deleteOpenEntry(entry: Field): void {
  if (remove(entry, "Deleted")) goTo(entry.parent);
}

export function actionsOn(list: Field, index: number): (MenuItem | false)[] {
  const entry = childOf(list, index);
  function cut(): void {
    const text = verbatimItems(textIn(store.get(filesAtom), list.file) ?? "", list.path)[index]?.text ?? "";
    store.set(cutAtom, { text, sort: listKindOf(list) });
    remove(entry, "Cut");
  }
  return [
    index > 0 && ["Move up", "arrow-up", () => move(list, index, index - 1)],
    index < listAt(list.value).length - 1 && ["Move down", "arrow-down", () => move(list, index, index + 1)],
    hasRoom(list) && ["Add one below", "plus", () => addEntry(list, index + 1)],
    hasRoom(list) && ["Duplicate", "copy", () => change((files) => withEntryCopied(files, list, index))],
    isGroup(entry) && ["Cut", "scissors", cut],
    ["Delete", "trash-2", () => remove(entry, "Deleted")],
  ];
}
