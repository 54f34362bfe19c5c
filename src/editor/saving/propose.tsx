import { useAtomValue } from "jotai";
import { type ReactNode, useState } from "react";
import type { Changes } from "../../core/changes/compare.ts";
import { changesReport } from "../../core/changes/report.ts";
import { changesBetween, type Files } from "../../core/edit/files.ts";
import { proposalUrl, type Proposal, reviewLink } from "../backends/github/proposals.ts";
import { proposalAtom, type Repository } from "../backends/github/repository.ts";
import { checker } from "../state/checking.ts";
import { rebaseOnto } from "../merging/session.ts";
import { showSection } from "../state/view.ts";
import { filesAtom, savedAtom, store } from "../state/work.ts";
import { DialogForm, Input } from "../ui/dialog-form.tsx";
import { ask } from "../ui/dialogs.tsx";
import { Button } from "../ui/icon.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Waiting } from "../ui/waiting.tsx";
import { ChangeReport } from "./report.tsx";

interface Prepared {
  files: Files;
  /** What the proposal changes, or undefined if the files have an error. */
  changes?: Changes;
}

/** Takes in what others have merged meanwhile, and checks the result. */
async function prepare(backend: Repository, earlier?: Prepared): Promise<Prepared> {
  if (!(await rebaseOnto(await backend.read()))) throw new Error("Choose between the two versions first.");
  const files = store.get(filesAtom);
  if (files === earlier?.files) return earlier;
  return {
    files,
    changes: await (await checker.syncFiles(files)).compare(changesBetween(files, backend.mainFiles)),
  };
}

function Sent({ backend, proposal }: { backend: Repository; proposal: Proposal }): ReactNode {
  return (
    <div className="stack">
      <p role="status">
        <strong>{`“${proposal.title}” is proposed.`}</strong> It can go on the site once it has been checked
        and someone has merged it on GitHub.
      </p>
      <Input
        label="Link for the reviewer"
        readOnly
        value={reviewLink(proposal.number)}
        onFocus={({ target }) => target.select()}
        help="It shows the pages before and after."
      />
      <div className="dialog-actions">
        <a className="button" href={proposalUrl(backend.api, proposal)} target="_blank" rel="noreferrer">
          Open it on GitHub
        </a>
      </div>
    </div>
  );
}

function Propose({ backend, close }: { backend: Repository; close(): void }): ReactNode {
  const { value: first, ...waiting } = useLoaded(() => prepare(backend));
  const current = useAtomValue(proposalAtom);
  const [sent, setSent] = useState<Proposal>();

  async function send(sentence: string): Promise<void> {
    const { files, changes } = await prepare(backend, first);
    if (!changes)
      throw new Error(
        "Together with what others have just merged, this has a mistake. Close this to see it.",
      );
    const proposal = await backend.propose(
      files,
      sentence,
      changesReport(changes, "Proposed in the editor."),
    );
    store.set(savedAtom, files);
    setSent(proposal);
  }

  if (sent) return <Sent backend={backend} proposal={sent} />;
  if (!first) return <Waiting text="Comparing with the latest version…" {...waiting} />;
  if (!current && changesBetween(backend.mainFiles, first.files).length === 0)
    return <p>Nothing differs from the latest version of the site.</p>;
  if (!first.changes)
    return (
      <div className="stack">
        <p role="alert">The site has a mistake, so nothing can be proposed yet.</p>
        <div className="dialog-actions">
          <Button
            className="button primary"
            onClick={() => {
              close();
              showSection("problems");
            }}
          >
            Show the mistakes
          </Button>
        </div>
      </div>
    );
  return (
    <DialogForm
      action={current ? "Add to the proposal" : "Send the proposal"}
      onSubmit={(valueOf) => send(valueOf("sentence"))}
    >
      <ChangeReport changes={first.changes} />
      <Input
        name="sentence"
        label="What did you change?"
        help="One sentence, for the reviewer."
        maxLength={200}
        pattern=".*\S.*"
        autoFocus
      />
    </DialogForm>
  );
}

export const propose = (backend: Repository): Promise<unknown> =>
  ask("Propose your changes", (close) => <Propose backend={backend} close={close} />, true);
