// Keeps what has not been saved or sent in the browser. Each file and each step is a record, so that typing rewrites no picture.
import { dequal } from "dequal";
import { createStore, get, promisifyRequest, set } from "idb-keyval";
import { atom, type ExtractAtomValue } from "jotai";
import { keptDatabase } from "../../client/clear-stored-data.ts";
import { isContentPath } from "../../core/read/file-source.ts";
import { editsBetween, type FileEdit, type Files, withEdits } from "../../core/edit/files.ts";
import { oneAtATime } from "./core-worker.ts";
import { type SetAside, setAsideAtom } from "./set-aside.ts";
import { cutAtom, filesAtom, historyAtom, savedAtom, type Step, store } from "./work.ts";

const database = createStore(keptDatabase, "unsent");

/** Whether the last attempt to keep the work has failed. */
export const isUnkeptAtom = atom(false);

/** Reads a small stored value. Where the browser has no storage, it returns undefined. */
export const recall = <Value>(key: string): Promise<Value | undefined> =>
  get<Value>(key, database).catch(() => undefined);
export const remember = (key: string, value: unknown): Promise<void> =>
  set(key, value, database).catch(() => undefined);

/** A record's name is its home's key, one of these, and then a path or a number. */
const prefixes = { file: "\n", past: "\tpast ", future: "\tfuture ", setAside: "\taside ", cut: "\tcut " };

const mostSteps = 100;

const namesFrom = (start: string): IDBKeyRange => IDBKeyRange.bound(start, `${start}\uffff`);

const recordsUnder = <Value>(start: string): Promise<Value[]> =>
  database("readonly", (table) => promisifyRequest<Value[]>(table.getAll(namesFrom(start)))).catch(() => []);

/** Takes up the work that was left under a key, laid over the latest files. */
export async function restoreUnsent(key: string, latest: Files): Promise<void> {
  const [files, past, future, setAside, [cut]] = await Promise.all([
    recordsUnder<FileEdit>(key + prefixes.file),
    recordsUnder<Step>(key + prefixes.past),
    recordsUnder<Step>(key + prefixes.future),
    recordsUnder<SetAside>(key + prefixes.setAside),
    recordsUnder<ExtractAtomValue<typeof cutAtom>>(key + prefixes.cut),
  ]);
  const edits = files.filter(({ path }) => isContentPath(path));
  store.set(savedAtom, withEdits(latest, edits, "was"));
  store.set(filesAtom, withEdits(latest, edits, "now"));
  store.set(historyAtom, { past, future });
  // Reading a proposal may have set something aside already.
  store.set(setAsideAtom, (present) => [
    ...setAside,
    ...present.filter(({ edits: own }) => !setAside.some((each) => dequal(each.edits, own))),
  ]);
  store.set(cutAtom, cut);
}

type Records = Map<string, unknown>;

function presentRecords(hasRoomForSteps: boolean): Records {
  const numbered = (prefix: string, list: unknown[]): [string, unknown][] =>
    list.map((record, index) => [prefix + String(index).padStart(6, "0"), record]);
  const edits = editsBetween(store.get(savedAtom), store.get(filesAtom));
  const [history, cut] = [store.get(historyAtom), store.get(cutAtom)];
  // The undo history is dropped once all is sent, so that a slip of the hand on another day cannot undo it.
  const stepLists = hasRoomForSteps && edits.length > 0 ? (["past", "future"] as const) : [];
  return new Map([
    ...edits.map((edit): [string, unknown] => [prefixes.file + edit.path, edit]),
    ...stepLists.flatMap((name) => numbered(prefixes[name], history[name]).slice(-mostSteps)),
    ...numbered(prefixes.setAside, store.get(setAsideAtom)),
    ...numbered(prefixes.cut, cut ? [cut] : []),
  ]);
}

export function keepUnsent(key: string): void {
  let written: Records | undefined;
  async function write(records: Records): Promise<void> {
    await database("readwrite", (table) => {
      try {
        if (!written) for (const prefix of Object.values(prefixes)) table.delete(namesFrom(key + prefix));
        for (const name of written?.keys() ?? []) if (!records.has(name)) table.delete(key + name);
        for (const [name, record] of records)
          if (!dequal(written?.get(name), record)) table.put(record, key + name);
      } catch {
        // Without aborting, the deletions would be committed without the new records.
        table.transaction.abort();
      }
      return promisifyRequest(table.transaction);
    });
    written = records;
  }
  const keep = oneAtATime(() =>
    write(presentRecords(true))
      .catch(() => write(presentRecords(false)))
      .then(
        () => store.set(isUnkeptAtom, false),
        () => store.set(isUnkeptAtom, presentRecords(false).size > 0),
      ),
  );
  for (const kept of [savedAtom, filesAtom, historyAtom, setAsideAtom, cutAtom]) store.sub(kept, keep);
  addEventListener("beforeunload", (event) => store.get(isUnkeptAtom) && event.preventDefault());
  keep();
}
