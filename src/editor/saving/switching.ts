import type { Proposal } from "../../model/api/proposals.ts";
import type { Repository } from "../backends/repository.ts";
import { StaffHost } from "../backends/staff/host.ts";
import { rebaseOnto } from "../merging/session.ts";
import { showStatus } from "../state/view.ts";
import { historyAtom, replaceFiles, savedAtom, store, unsavedAtom } from "../state/work.ts";

/** Goes on with a proposal, or with none starts from the main branch. */
export async function switchTo(backend: Repository, proposal: Proposal | undefined): Promise<void> {
  if (store.get(unsavedAtom).length > 0)
    throw new Error("You have changes that are not sent. Propose them or discard them first.");
  const files = await backend.readWith(proposal);
  if (!files) return;
  // Something may have been typed while that was read.
  if (store.get(unsavedAtom).length > 0) return void (await rebaseOnto(files));
  store.set(historyAtom, { past: [], future: [] });
  store.set(savedAtom, files);
  replaceFiles(files);
  showStatus(
    proposal
      ? `You are continuing “${proposal.title}”.`
      : "You are starting from the latest version of the site.",
  );
}

/** Takes in what others have published. With unsent work that could raise a question, so it waits for the next sending. */
export async function followOthers(backend: Repository): Promise<void> {
  if (store.get(unsavedAtom).length === 0 && backend.host instanceof StaffHost)
    await rebaseOnto(await backend.read());
}
