import { type ReactNode, useEffect, useState } from "react";
import type { Changes } from "../../core/changes/compare.ts";
import type { OtherFile } from "../../core/changes/other-files.ts";
import { changesBetween, type Files } from "../../core/edit/files.ts";
import type { Frame } from "../iframe/api.ts";
import { proposalUrl, findProposal, type Proposal } from "../backends/github/proposals.ts";
import type { Repository } from "../backends/github/repository.ts";
import { shownView } from "../preview/shown-view.ts";
import { SiteFrame } from "../preview/site-frame.tsx";
import { useWidthChoice } from "../preview/width-choice.tsx";
import { CoreWorker } from "../state/core-worker.ts";
import { Select } from "../ui/dialog-form.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Waiting } from "../ui/waiting.tsx";
import { ChangeReport, OtherFilesWarning } from "./report.tsx";
import { otherLanguagesIn } from "../../core/edit/languages.ts";

interface Reviewed {
  proposal: Proposal;
  before: Files;
  after: Files;
  otherFiles: OtherFile[];
  changes?: Changes;
}

async function loadReview(backend: Repository, name: string): Promise<Reviewed> {
  const proposal = await findProposal(backend.api, name);
  if (!proposal) throw new Error("There is no such proposal. Ask for the link again.");
  const [{ before, after, otherFiles }, worker] = [await backend.versionsOf(proposal), new CoreWorker()];
  const changes = await (
    await worker.syncFiles(after)
  )
    .compare(changesBetween(after, before))
    .finally(() => worker.close());
  return { proposal, before, after, otherFiles, changes };
}

type VersionProps = { name: string; files: Files; address: string; width: number };

function VersionPreview({ name, files, address, width }: VersionProps): ReactNode {
  const [frame, setFrame] = useState<Frame>();
  const [worker] = useState(() => new CoreWorker());
  useEffect(() => () => worker.close(), [worker]);
  useEffect(() => {
    const language = otherLanguagesIn(files).find(({ code }) => address.startsWith(`/${code}/`))?.code;
    const route = address.slice(language ? language.length + 1 : 0);
    let isWanted = true;
    async function show(): Promise<void> {
      const core = await worker.syncFiles(files);
      const view = await core.view(route, language);
      if (!view || !isWanted) return;
      frame?.show(shownView(view, files));
      // The page's breadcrumbs and lists of tests need the whole site to be loaded.
      await core.check();
      const surroundings = await core.surroundings(route, language);
      if (isWanted) frame?.show(shownView(view, files, surroundings));
    }
    if (frame) void show();
    return () => void (isWanted = false);
  }, [frame, worker, files, address]);
  return (
    <div className="side">
      <h2>{name}</h2>
      <SiteFrame title={name} width={width} onReady={setFrame} />
    </div>
  );
}

/** A proposal's pages, before and after. */
export function Review({ backend, name }: { backend: Repository; name: string }): ReactNode {
  const { value, ...waiting } = useLoaded(() => loadReview(backend, name));
  const [chosen, setChosen] = useState<string>();
  const [width, widthChoice] = useWidthChoice();
  const { proposal, changes, otherFiles = [] } = value ?? {};
  const address = chosen ?? changes?.routes[0];
  return (
    <div className="workbench review">
      <header className="top-bar">
        <h1>{proposal?.title ?? "Proposal"}</h1>
        <div className="top-actions">
          {widthChoice}
          <a className="button" href="#edit">
            Go to the editor
          </a>
          {proposal && (
            <a
              className="button primary"
              href={proposalUrl(backend.api, proposal)}
              target="_blank"
              rel="noreferrer"
            >
              Open it on GitHub
            </a>
          )}
        </div>
      </header>
      <main>
        <div className="panel panel-body">
          <h2>What changes</h2>
          <OtherFilesWarning files={otherFiles} />
          {!value && <Waiting text="Reading the proposal…" {...waiting} />}
          {value && !changes && (
            <p className="problem" data-severity="error">
              This proposal has a mistake, so its pages cannot be shown. Continue it in the editor to see
              where.
            </p>
          )}
          {address && (
            <Select
              label="Page"
              value={address}
              choices={changes?.routes.map((route) => [route, route]) ?? []}
              onChange={({ target }) => setChosen(target.value)}
            />
          )}
          {changes && <ChangeReport {...{ changes, otherFiles }} />}
        </div>
        {value && address && (
          <div className="sides">
            <VersionPreview name="Before" files={value.before} {...{ address, width }} />
            <VersionPreview name="After" files={value.after} {...{ address, width }} />
          </div>
        )}
      </main>
    </div>
  );
}
