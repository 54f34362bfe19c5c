import { useAtomValue } from "jotai";
import { type ReactNode, useState } from "react";
import type { Changes } from "../../core/changes/compare.ts";
import { changesReport } from "../../core/changes/report.ts";
import { changesBetween, type Files } from "../../core/edit/files.ts";
import { longestSentence } from "../../model/api/proposals.ts";
import type { Proposed } from "../../model/api/staff.ts";
import { proposalAtom, type Repository } from "../backends/repository.ts";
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
import { publishOwn, Sent } from "./sent.tsx";
import { switchTo } from "./switching.ts";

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

export const proposalReport = (changes: Changes): string => changesReport(changes, "Proposed in the editor.");

interface ProposeOptions {
  /** Also publishes it. */
  isOwnToPublish?: boolean;
  suggested?: string;
}

type Props = ProposeOptions & { backend: Repository; close(): void };

function Propose({ backend, close, isOwnToPublish, suggested }: Props): ReactNode {
  const { value: loaded, ...waiting } = useLoaded(() => prepare(backend));
  const [reloaded, setReloaded] = useState<Prepared>();
  const first = reloaded ?? loaded;
  const current = useAtomValue(proposalAtom);
  const [sent, setSent] = useState<Proposed>();
  /** What an earlier try has proposed, should the answer to its publishing have been lost. */
  const [unconfirmed, setUnconfirmed] = useState<Proposed>();

  async function publish(proposed: Proposed): Promise<void> {
    setUnconfirmed(proposed);
    setSent(await publishOwn(backend.host, proposed));
    // Further changes must not go into what is approved.
    await switchTo(backend, undefined).catch(() => undefined);
  }

  async function send(sentence: string): Promise<void> {
    const { files, changes } = await prepare(backend, first);
    if (unconfirmed && !store.get(proposalAtom)) return publish(unconfirmed);
    if (!changes)
      throw new Error(
        "Together with what others have just merged, this has a mistake. Close this to see it.",
      );
    const report = proposalReport(changes);
    if (isOwnToPublish && first?.changes && report !== proposalReport(first.changes)) {
      setReloaded({ files, changes });
      throw new Error("Someone has changed this meanwhile. Read the changes again, and then publish.");
    }
    const proposed = await backend.propose({ files, sentence, report, isOwnToPublish });
    store.set(savedAtom, files);
    return isOwnToPublish ? publish(proposed) : setSent(proposed);
  }

  if (sent) return <Sent host={backend.host} sent={sent} />;
  if (!first) return <Waiting text="Comparing with the latest version…" {...waiting} />;
  if (!current && !unconfirmed && changesBetween(backend.mainFiles, first.files).length === 0)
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
      action={isOwnToPublish ? "Publish" : current ? "Add to the proposal" : "Send the proposal"}
      onSubmit={(valueOf) => send(valueOf("sentence"))}
    >
      <ChangeReport changes={first.changes} />
      <Input
        name="sentence"
        label="What did you change?"
        help={`One sentence, for the ${isOwnToPublish ? "history" : "reviewer"}.`}
        defaultValue={suggested ?? (isOwnToPublish ? current?.title : undefined)}
        maxLength={longestSentence}
        pattern=".*\S.*"
        autoFocus
      />
    </DialogForm>
  );
}

export const propose = (backend: Repository, options: ProposeOptions = {}): Promise<unknown> =>
  ask(
    `${options.isOwnToPublish ? "Publish" : "Propose"} your changes`,
    (close) => <Propose {...{ backend, close }} {...options} />,
    true,
  );
