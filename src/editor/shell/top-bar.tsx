import { useAtomValue } from "jotai";
import { type ReactNode, useState } from "react";
import { formatCount } from "../../core/problems/phrasing.ts";
import { fileLabel } from "../wording/labels.ts";
import { expandConstants } from "../../core/edit/constants.ts";
import { jsonIn } from "../../core/edit/files.ts";
import type { Folder } from "../backends/folder.ts";
import { Repository } from "../backends/repository.ts";
import { mayPublishOwnAtom, signedInAtom, StaffHost } from "../backends/staff/host.ts";
import { propose } from "../saving/propose.tsx";
import { save } from "../saving/save.ts";
import { findingsAtom, isCheckingAtom, isTranslationDueAtom, useProblems } from "../state/checking.ts";
import { setAside } from "../state/set-aside.ts";
import { redo, undo } from "../merging/undo.ts";
import { showStatus, showSection } from "../state/view.ts";
import { keepOnSite } from "../state/whereabouts.ts";
import { change, filesAtom, historyAtom, savedAtom, store, unsavedAtom, useFiles } from "../state/work.ts";
import { ask, tellOf } from "../ui/dialogs.tsx";
import { Button, ToolButton } from "../ui/icon.tsx";
import { Menu, type MenuItem } from "../ui/menu.tsx";
import { editorPaths } from "../../model/api/editor.ts";
import { wordsAt } from "../../model/content/json.ts";

function CheckStatus(): ReactNode {
  const [problems, isChecking] = [useProblems(), useAtomValue(isCheckingAtom)];
  const hasResult = useAtomValue(findingsAtom).of !== undefined;
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors + Number(useAtomValue(isTranslationDueAtom));
  const [words, icon, severity] = errors
    ? [formatCount(errors, "mistake"), "circle-alert", "error"]
    : warnings > 0
      ? [formatCount(warnings, "warning"), "triangle-alert", "warning"]
      : [hasResult ? "No problems" : "Checking…", "circle-check", "good"];
  return (
    <Button
      id="check"
      className="button quiet"
      icon={icon}
      data-severity={severity}
      aria-busy={isChecking}
      onClick={() => showSection("problems")}
    >
      {words}
    </Button>
  );
}

async function discard(): Promise<void> {
  const files = store.get(filesAtom);
  const changed = `Changes to ${store
    .get(unsavedAtom)
    .map(([path]) => `“${fileLabel(path, files)}”`)
    .join(", ")}.`;
  const choice = await ask<"all" | "some">("Discard your changes", (answer) => (
    <>
      <p>{`${changed} They go under Set aside.`}</p>
      <div className="dialog-actions">
        <Button onClick={() => answer()}>Cancel</Button>
        <Button onClick={() => answer("some")}>Choose which</Button>
        <Button className="button primary" onClick={() => answer("all")}>
          Discard
        </Button>
      </div>
    </>
  ));
  if (choice === "some") showSection("changes");
  if (choice !== "all") return;
  setAside("Discarded changes", changed, store.get(savedAtom), files);
  change((_files, saved) => saved);
  keepOnSite();
  showStatus("Discarded your changes. Undo brings them back.");
}

function StaffMenu({ host }: { host: StaffHost }): ReactNode {
  const { name, screens = [], siteUrl } = useAtomValue(signedInAtom) ?? {};
  const others = screens.filter(([path]) => path !== editorPaths.page);
  return (
    <Menu
      label={`Signed in as ${name}`}
      icon="circle-user"
      items={[
        ...others.map(([path, label]): MenuItem => [label, "arrow-right", () => location.assign(path)]),
        ["Open the site", "external-link", () => open(siteUrl, "_blank", "noreferrer")],
        ["Sign out", "log-out", () => host.signOut().catch(tellOf)],
      ]}
    />
  );
}

export function TopBar({ backend }: { backend: Folder | Repository }): ReactNode {
  const [files, unsaved, { past, future }] = [
    useFiles(),
    useAtomValue(unsavedAtom),
    useAtomValue(historyAtom),
  ];
  const [isBusy, setIsBusy] = useState(false);
  const mayPublishOwn = useAtomValue(mayPublishOwnAtom);
  const isProposed = backend instanceof Repository;
  async function send(isOwnToPublish?: boolean): Promise<void> {
    if (isBusy) return;
    setIsBusy(true);
    await (backend instanceof Repository ? propose(backend, { isOwnToPublish }) : save(backend)).catch(
      tellOf,
    );
    setIsBusy(false);
  }
  return (
    <header className="top-bar">
      <h1>{expandConstants(wordsAt(jsonIn(files, "site.json"), "name"), files) || "Editor"}</h1>
      <p className="help">
        {unsaved.length > 0 ? (isProposed ? "Changes not sent" : "Changes not saved") : ""}
      </p>
      {unsaved.length > 0 && (
        <Button className="button quiet" onClick={discard}>
          Discard
        </Button>
      )}
      <div className="top-actions">
        <ToolButton icon="undo-2" label="Undo" aria-disabled={past.length === 0} onClick={undo} />
        <ToolButton icon="redo-2" label="Redo" aria-disabled={future.length === 0} onClick={redo} />
        <CheckStatus />
        <Button
          id="send"
          className={mayPublishOwn ? "button" : "button primary"}
          aria-disabled={isBusy}
          onClick={() => send()}
        >
          {isProposed ? "Propose" : "Save"}
        </Button>
        {mayPublishOwn && (
          <Button className="button primary" aria-disabled={isBusy} onClick={() => send(true)}>
            Publish
          </Button>
        )}
      </div>
      {isProposed && backend.host instanceof StaffHost && <StaffMenu host={backend.host} />}
    </header>
  );
}
