import { formatCount } from "../../core/problems/phrasing.ts";
import type { Folder } from "../backends/folder.ts";
import { rebaseOnto } from "../merging/session.ts";
import { showStatus } from "../state/view.ts";
import { filesAtom, savedAtom, store, unsavedAtom } from "../state/work.ts";

/** What was changed on disk meanwhile is taken in first. The server refuses if anything has changed since. */
export async function save(backend: Folder): Promise<void> {
  if (!(await rebaseOnto(await backend.read()))) return showStatus("Nothing was saved.");
  const [files, changes] = [store.get(filesAtom), store.get(unsavedAtom)];
  if (changes.length > 0) await backend.write(changes, store.get(savedAtom));
  store.set(savedAtom, files);
  showStatus(
    changes.length > 0 ? `Saved ${formatCount(changes.length, "file")}.` : "There was nothing to save.",
  );
}
