import { useAtomValue, atom } from "jotai";
import { topFiles } from "../../core/read/inventory.ts";
import type { Files } from "../../core/edit/files.ts";
import type { Findings } from "../worker/findings.ts";
import { CoreWorker, oneAtATime } from "./core-worker.ts";
import { filesAtom, store } from "./work.ts";
import type { Problem } from "../../core/problems/problems.ts";

/** Long enough to let a word be finished. */
const checkDelayMs = 300;

export const checker = new CoreWorker();

/** The pages and languages are those of the last content that had no error. */
export const findingsAtom = atom<Required<Findings> & { of?: Files }>({
  problems: [],
  pages: [],
  languages: [],
});

export const isCheckingAtom = atom((get) => get(findingsAtom).of !== get(filesAtom));

/** All but the launch checklist and what is left to translate, which have sections of their own. */
export const problemsAtom = atom((get) =>
  get(findingsAtom).problems.filter(({ group, topic }) => !group && topic !== "untranslated"),
);

export const useProblems = (): Problem[] => useAtomValue(problemsAtom);

export const isTranslationDueAtom = atom((get) =>
  get(findingsAtom).problems.some(({ topic }) => topic === "untranslated"),
);

export function keepChecking(): void {
  const check = oneAtATime(async () => {
    const files = store.get(filesAtom);
    const { problems, pages, languages } = await (await checker.syncFiles(files)).check();
    store.set(findingsAtom, (earlier) => ({
      problems,
      pages: pages ?? earlier.pages,
      languages: languages ?? earlier.languages,
      of: files,
    }));
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  store.sub(filesAtom, () => {
    clearTimeout(timer);
    timer = setTimeout(check, checkDelayMs);
  });
  check();
}

/** The pages that show some files. It returns undefined if every page does. */
export function pagesShowing(files: string[], pages: Required<Findings>["pages"]): Findings["pages"] {
  const isEverywhere = files.some(
    (file) => topFiles.includes(file) && !["news.json", "not-found.json"].includes(file),
  );
  return isEverywhere ? undefined : pages.filter((page) => files.some((file) => page.files.includes(file)));
}
