import type { Files } from "../../core/edit/files.ts";
import { formatCount } from "../../core/problems/phrasing.ts";
import type { Folder } from "../backends/folder.ts";
import { rebaseOnto } from "../merging/session.ts";
import { checker } from "../state/checking.ts";
import { showStatus, statusAtom } from "../state/view.ts";
import { filesAtom, savedAtom, store, unsavedAtom } from "../state/work.ts";

/** What was changed on disk meanwhile is taken in first. The server refuses if anything has changed since. */
export async function save(backend: Folder): Promise<void> {
  if (!(await rebaseOnto(await backend.read()))) return showStatus("Nothing was saved.");
  const [files, changes] = [store.get(filesAtom), store.get(unsavedAtom)];
  if (changes.length > 0) await backend.write(changes, store.get(savedAtom));
  store.set(savedAtom, files);
  const done =
    changes.length > 0 ? `Saved ${formatCount(changes.length, "file")}.` : "There was nothing to save.";
  showStatus(done);
  tellOfMistakes(files, done).catch(reportError);
}

/** Saving does not wait for the check, which can take seconds. */
async function tellOfMistakes(files: Files, done: string): Promise<void> {
  const { problems } = await (await checker.syncFiles(files)).check();
  const { length } = problems.filter(({ severity, group }) => severity === "error" && !group);
  if (length > 0 && store.get(statusAtom).text === done)
    showStatus(`${done} The site has ${formatCount(length, "mistake")}, and cannot be published like this.`);
}
