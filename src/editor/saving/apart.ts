import type { Changes } from "../../core/changes/compare.ts";
import { changesBetween, type Files } from "../../core/edit/files.ts";
import type { Proposed } from "../../model/api/staff.ts";
import type { Repository } from "../backends/repository.ts";
import { rebaseOnto } from "../merging/session.ts";
import { CoreWorker } from "../state/core-worker.ts";
import { adviceInForm } from "../wording/labels.ts";
import { proposalReport } from "./propose.tsx";
import { publishOwn } from "./sent.tsx";

interface ChangeApart {
  /** The same for each try, so that a second one finds what the first has sent. */
  branch: string;
  edit(main: Files): Files;
  sentence: string;
  isOwnToPublish: boolean;
}

/** In a worker of its own, since the editor's holds the open work. A mistake is thrown. */
async function compareChecked(before: Files, after: Files): Promise<Changes> {
  const worker = new CoreWorker();
  try {
    const core = await worker.syncFiles(after);
    const changes = await core.compare(changesBetween(after, before));
    if (changes) return changes;
    const mistakes = (await core.check()).problems.filter(
      ({ severity, group }) => severity === "error" && !group,
    );
    throw new Error(
      mistakes
        .map(adviceInForm)
        .map(({ message, hint }) => `${message} ${hint}`)
        .join("\n"),
    );
  } finally {
    worker.close();
  }
}

/** Proposes one edit of the main branch by itself, so that no unfinished work goes along with it. */
export async function proposeApart(
  backend: Repository,
  { branch, edit, ...draft }: ChangeApart,
): Promise<Proposed> {
  const work = await backend.host.readWork(branch);
  if (work.isOver && work.proposal) return { proposal: work.proposal };
  const files = edit(work.main.files);
  const report = proposalReport(await compareChecked(work.main.files, files));
  const proposed = await backend.host.send({ ...draft, branch, work, files, report });
  if (!draft.isOwnToPublish) return proposed;
  const published = await publishOwn(backend.host, proposed);
  backend.read().then(rebaseOnto, () => undefined);
  return published;
}
