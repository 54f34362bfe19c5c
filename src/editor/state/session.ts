import { changesBetween, type Files } from "../files/files.ts";
import { mergedByAsking } from "../saving/conflicts.tsx";
import { keepUnsent, unsentWork } from "./unsent.ts";
import { filesAtom, savedAtom, startFrom, store } from "./work.ts";

/** Where the content is kept: a folder, or a repository. */
export interface Home {
  /** Names its unsent work. */
  key: string;
  hasNewerSchemas: boolean;
  /** Nothing if the editor was asked something and gave no answer. */
  read(): Promise<Files | undefined>;
}

/** Puts the unsent work onto the latest files. Says whether that was done, as it may need answers. */
export async function rebaseOnto(latest: Files | undefined): Promise<boolean> {
  const base = store.get(savedAtom);
  if (!latest || changesBetween(base, latest).length === 0) return latest !== undefined;
  const files = await mergedByAsking({ base, mine: store.get(filesAtom), theirs: latest });
  if (files) startFrom(latest, files);
  return files !== undefined;
}

/** Two windows would overwrite each other's unsent work, so the second waits for the first to close. */
export function claim(home: Home, onWaiting: () => void): Promise<void> {
  return new Promise((resolve) => {
    const hold = (): Promise<never> => new Promise(() => resolve());
    void navigator.locks.request(home.key, { ifAvailable: true }, (lock) => {
      if (lock) return hold();
      onWaiting();
      return navigator.locks.request(home.key, hold);
    });
  });
}

export async function resume(home: Home): Promise<void> {
  const latest = await home.read();
  if (!latest) throw new Error("The site cannot be opened until you have chosen between the two versions.");
  const { saved, files } = await unsentWork(home.key, latest);
  startFrom(saved, files);
  await rebaseOnto(latest);
  keepUnsent(home.key);
}
