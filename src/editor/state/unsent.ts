// Keeps what has not been saved or sent in the browser, file by file, so that typing rewrites no picture.
import { createStore, entries, get, promisifyRequest, set } from "idb-keyval";
import { keptDatabase } from "../../client/clear-stored-data.ts";
import { isContentPath } from "../../core/file-source.ts";
import { type Changes, type Files, withChanges } from "../files/files.ts";
import { oneAtATime } from "./core-worker.ts";
import { say } from "./view.ts";
import { savedAtom, store, unsavedAtom } from "./work.ts";

const database = createStore(keptDatabase, "unsent");

interface UnsentFile {
  path: string;
  was?: Uint8Array;
  now?: Uint8Array;
}

/** A small value that outlasts the window. Without storage, it is only forgotten. */
export const recall = <Value>(key: string): Promise<Value | undefined> =>
  get<Value>(key, database).catch(() => undefined);
export const remember = (key: string, value: unknown): Promise<void> =>
  set(key, value, database).catch(() => undefined);

/** The work that was left under a key, laid over the present files: as it was begun, and as it stands. */
export async function unsentWork(key: string, latest: Files): Promise<{ saved: Files; files: Files }> {
  const stored = await entries<string, UnsentFile>(database).catch(() => []);
  const own = stored.flatMap(([name, file]) =>
    name.startsWith(`${key}\n`) && isContentPath(file.path) ? file : [],
  );
  const version = (name: "was" | "now"): Changes => own.map((file) => [file.path, file[name]]);
  return { saved: withChanges(latest, version("was")), files: withChanges(latest, version("now")) };
}

export function keepUnsent(key: string): void {
  let written: Map<string, UnsentFile> | undefined;
  const write = oneAtATime(async () => {
    const saved = store.get(savedAtom);
    const files = new Map(
      store.get(unsavedAtom).map(([path, now]) => [path, { path, now, was: saved.get(path) }]),
    );
    await database("readwrite", (table) => {
      if (!written) table.delete(IDBKeyRange.bound(`${key}\n`, `${key}\n\uffff`));
      for (const path of written?.keys() ?? []) if (!files.has(path)) table.delete(`${key}\n${path}`);
      for (const [path, file] of files) {
        const earlier = written?.get(path);
        if (!earlier || earlier.now !== file.now || earlier.was !== file.was)
          table.put(file, `${key}\n${path}`);
      }
      return promisifyRequest(table.transaction);
    }).then(
      () => (written = files),
      () =>
        say(
          "This browser cannot keep your work. Do not close the window before you have saved or proposed it.",
        ),
    );
  });
  store.sub(unsavedAtom, write);
  write();
}
