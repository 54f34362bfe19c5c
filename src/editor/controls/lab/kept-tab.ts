import { lastingTab } from "../../../core/lab/lasting-tab.ts";
import type { Field } from "../../../core/schema/field.ts";
import { goTo } from "../../state/view.ts";
import { filesAtom, store } from "../../state/work.ts";
import { askToConfirm } from "../../ui/dialogs.tsx";
import { fileLabel } from "../../wording/labels.ts";

/** If an entry is a tab that its sector adds, this says why it stays, and leads to where that can be changed. */
export function refusesDeletion(entry: Field): boolean {
  const files = store.get(filesAtom);
  const { file, sector } = lastingTab(entry, files) ?? {};
  if (!file) return false;
  void askToConfirm(
    "This tab comes with its sector",
    `Every test of the sector “${sector}” has a tab here, and “${fileLabel(file, files)}” is one. Before you delete its tab, give the test another sector or make it a draft.`,
    "Open the test",
  ).then((isWanted) => isWanted && goTo({ file, path: [] }));
  return true;
}
