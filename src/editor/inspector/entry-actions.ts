import { itemsIn } from "../../core/json-text/edits.ts";
import { withEntryAt, withEntryCopied, withEntryMoved, withField } from "../fields/edits.ts";
import { blankOf, childOf, type Field, fieldAt, isGroup } from "../fields/field.ts";
import { titleOf } from "../fields/words.ts";
import { textIn } from "../files/files.ts";
import { listAt } from "../files/place.ts";
import { pickBlockType } from "../pickers/blocks.tsx";
import { definitions } from "../setup.ts";
import { goTo, say } from "../state/view.ts";
import { change, cutAtom, filesAtom, store } from "../state/work.ts";
import type { MenuItem } from "../ui/menu.tsx";

export const sortOf = (list: Field): string => JSON.stringify(list.schema.items);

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
  say(`Moved “${titleOf(childOf(list, from), store.get(filesAtom))}” to place ${to + 1} of ${length}.`);
  change((files) => withEntryMoved(files, list, from, to));
}

/** Before an entry goes. The focus must not pass to its neighbour, or the next key could delete that too. */
export const focusOnList = (): void =>
  document.activeElement?.closest<HTMLElement>("[data-list]")?.focus({ preventScroll: true });

function remove(entry: Field, done: string): void {
  focusOnList();
  say(`${done} “${titleOf(entry, store.get(filesAtom))}”.`);
  change((files) => withField(files, entry, undefined));
}

/** From its own form, which then gives way to that of its list. */
export function deleteOpenEntry(entry: Field): void {
  remove(entry, "Deleted");
  goTo(entry.parent);
}

export function actionsOn(list: Field, index: number): (MenuItem | false)[] {
  const entry = childOf(list, index);
  function cut(): void {
    const text = itemsIn(textIn(store.get(filesAtom), list.file) ?? "", list.path)[index]?.text ?? "";
    store.set(cutAtom, { text, sort: sortOf(list) });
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
