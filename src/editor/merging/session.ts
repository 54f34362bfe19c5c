import { followNearest } from "../../core/edit/following.ts";
import { changesBetween, type Files } from "../../core/edit/files.ts";
import { mergeFiles } from "../../core/merge/merge.ts";
import { findRenames } from "../../core/merge/renames.ts";
import { meetingOthers, mergeByAsking } from "./conflicts.tsx";
import { definitions } from "../setup.ts";
import { largestFileAtom } from "../state/transfer.ts";
import { keepUnsent, restoreUnsent } from "../state/unsent.ts";
import { goTo, openedAtom } from "../state/view.ts";
import { keepWhereabouts } from "../state/whereabouts.ts";
import { change, fieldAt, filesAtom, replaceFiles, savedAtom, store } from "../state/work.ts";

/** Where the content is kept: a folder, or a repository. */
export interface Backend {
  /** The key under which the browser stores this backend's unsent work. */
  key: string;
  hasNewerSchemas: boolean;
  /** Given where the backend takes less than the check allows. */
  largestFileBytes?: number;
  /** Reads the latest files. It returns undefined if that raised a question which was not answered. */
  read(): Promise<Files | undefined>;
}

/** Keeps the open form on its own block, so that typing goes on there and never in someone else's. */
function followOpened(before: Files, after: Files): void {
  const opened = store.get(openedAtom);
  if (!opened) return;
  const renamed = findRenames(before, after).find(
    ({ from, isGuess }) => from === opened.place.file && !isGuess,
  );
  const { file, path } = followNearest(fieldAt(opened.place, before), after, renamed?.to);
  if (path.length < opened.place.path.length) goTo({ file, path });
  else store.set(openedAtom, { ...opened, place: { file, path } });
}

/** Puts the unsent work onto the latest files. Says whether that was done, as it may need answers. */
export async function rebaseOnto(theirs: Files | undefined): Promise<boolean> {
  const [base, mine] = [store.get(savedAtom), store.get(filesAtom)];
  if (!theirs || changesBetween(base, theirs).length === 0) return theirs !== undefined;
  const files = await mergeByAsking({ base, mine, theirs }, meetingOthers);
  if (!files) return false;
  const asIHadIt = mergeFiles({ base, mine, theirs }, definitions, () => "mine");
  store.set(savedAtom, theirs);
  replaceFiles(asIHadIt);
  followOpened(mine, asIHadIt);
  // The answers are a step of their own, so that Undo leads back to my version.
  change(() => files);
  followOpened(asIHadIt, files);
  return true;
}

/** Two windows would overwrite each other's unsent work, so the second waits for the first to close. */
export function claim(backend: Backend, onWaiting: () => void): Promise<void> {
  return new Promise((resolve) => {
    const hold = (): Promise<never> => new Promise(() => resolve());
    void navigator.locks.request(backend.key, { ifAvailable: true }, (lock) => {
      if (lock) return hold();
      onWaiting();
      return navigator.locks.request(backend.key, hold);
    });
  });
}

export async function resume(backend: Backend): Promise<void> {
  if (backend.largestFileBytes) store.set(largestFileAtom, backend.largestFileBytes);
  const latest = await backend.read();
  if (!latest) throw new Error("The site cannot be opened until you have chosen between the two versions.");
  await restoreUnsent(backend.key, latest);
  keepWhereabouts(backend.key);
  await rebaseOnto(latest);
  keepUnsent(backend.key);
}
