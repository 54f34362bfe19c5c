import { type ReactNode, useEffect, useState } from "react";
import type { Changes } from "../../core/changes/compare.ts";
import { changesBetween, type Files } from "../../core/edit/files.ts";
import type { Frame } from "../iframe/api.ts";
import type { Compared } from "../backends/host.ts";
import type { Repository } from "../backends/repository.ts";
import { StaffHost } from "../backends/staff/host.ts";
import { rebaseOnto } from "../merging/session.ts";
import { shownView } from "../preview/shown-view.ts";
import { SiteFrame } from "../preview/site-frame.tsx";
import { useWidthChoice } from "../preview/width-choice.tsx";
import { CoreWorker } from "../state/core-worker.ts";
import { savedAtom, store } from "../state/work.ts";
import { Select } from "../ui/dialog-form.tsx";
import { FailureNote } from "../ui/failure-note.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Waiting } from "../ui/waiting.tsx";
import { Decision } from "./decision.tsx";
import { ChangeReport, OtherFilesWarning } from "./report.tsx";
import { otherLanguagesIn } from "../../core/edit/languages.ts";

async function loadReview(backend: Repository, name: string): Promise<Compared & { changes?: Changes }> {
  const [review, worker] = [await backend.host.review(name), new CoreWorker()];
  const { before, after } = review;
  const changes = await (
    await worker.syncFiles(after)
  )
    .compare(changesBetween(after, before))
    .finally(() => worker.close());
  return { ...review, changes };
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
export function Review({
  backend,
  name,
  route,
}: {
  backend: Repository;
  name: string;
  route?: string;
}): ReactNode {
  const { host } = backend;
  const [whyAgain, setWhyAgain] = useState<string>();
  const { value, ...waiting } = useLoaded(() => loadReview(backend, name));
  const [chosen, setChosen] = useState<string>();
  const [width, widthChoice] = useWidthChoice();
  const { proposal, changes, otherFiles = [] } = value ?? {};
  const address = chosen ?? changes?.routes.find((each) => each === route) ?? changes?.routes[0];
  function showAgain(reason?: string): void {
    setWhyAgain(reason);
    waiting.onRetry();
  }
  // Work that is open behind the review goes on from the new main branch.
  function catchUp(): void {
    setWhyAgain(undefined);
    if (store.get(savedAtom).size > 0) backend.read().then(rebaseOnto, () => undefined);
  }
  return (
    <div className="workbench review">
      <header className="top-bar">
        <h1>{proposal?.title ?? "Proposal"}</h1>
        <div className="top-actions">
          {widthChoice}
          <a className="button" href="#edit">
            Go to the editor
          </a>
          {proposal?.request && !(host instanceof StaffHost) && (
            <a className="button primary" href={proposal.request.url} target="_blank" rel="noreferrer">
              Open it on GitHub
            </a>
          )}
        </div>
      </header>
      <main>
        <div className="panel panel-body">
          <h2>What changes</h2>
          <OtherFilesWarning files={otherFiles} />
          <FailureNote text={whyAgain} />
          {value && host instanceof StaffHost && (
            <Decision host={host} review={value} onStale={showAgain} onPublished={catchUp} />
          )}
          {!value && <Waiting text="Reading the proposal…" {...waiting} />}
          {value && !changes && !value.obstacle && (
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
