import { once } from "node:events";
import { dirname, resolve, sep } from "node:path";
import { watch } from "chokidar";
import { isRecord } from "../../model/content/json.ts";

/** One save is often several steps, such as emptying a file and filling it, or writing a copy and renaming it. */
const debounceMs = 15;

/** Calls back after anything in the folders was saved, added, renamed or deleted. They need not exist yet. */
export async function watchFolders(folders: string[], onChange: () => void): Promise<void> {
  const roots = folders.map((folder) => resolve(folder));
  // Switching branches may replace a folder itself, so those above them are watched.
  const parents = roots.map((root) => dirname(root));
  const isWithin = (path: string): boolean =>
    roots.some((root) => (resolve(path) + sep).startsWith(root + sep));
  const ignored = (path: string): boolean => !parents.includes(resolve(path)) && !isWithin(path);
  let timer: NodeJS.Timeout | undefined;
  function scheduleCallback(): void {
    clearTimeout(timer);
    timer = setTimeout(onChange, debounceMs);
  }
  const watcher = watch(parents, { ignored, ignoreInitial: true, atomic: false })
    .on("all", scheduleCallback)
    // A second save within 50 ms is only reported raw.
    .on(
      "raw",
      (_event, _name, details) =>
        isRecord(details) && isWithin(String(details.watchedPath)) && scheduleCallback(),
    )
    .on("error", (error) => console.error(`Some changes will not be noticed. ${String(error)}`));
  await once(watcher, "ready").catch(() => undefined);
}
