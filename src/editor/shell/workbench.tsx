import { useAtomValue } from "jotai";
import { type ReactNode, useEffect } from "react";
import { FormPanel } from "../inspector/form-panel.tsx";
import type { Folder } from "../backends/folder.ts";
import { proposalAtom, Repository } from "../backends/repository.ts";
import { StaffHost } from "../backends/staff/host.ts";
import { ChangesPanel } from "../panels/changes.tsx";
import { FilesPanel } from "../panels/files.tsx";
import { FindPanel } from "../panels/find.tsx";
import { ProblemsPanel } from "../panels/findings.tsx";
import { HistoryPanel } from "../panels/history.tsx";
import { TestsPanel } from "../panels/lab/tests-panel.tsx";
import { LaunchPanel } from "../panels/launch.tsx";
import { PagesPanel } from "../panels/pages.tsx";
import { ProposalsPanel } from "../panels/proposals.tsx";
import { SetAsidePanel } from "../panels/set-aside.tsx";
import { SitePanel } from "../panels/site.tsx";
import { TranslationsPanel } from "../panels/translations.tsx";
import { Preview } from "../preview/preview.tsx";
import { noticeFormName, openNoticeForm } from "../saving/notice.tsx";
import { switchTo } from "../saving/switching.ts";
import { setAsideAtom } from "../state/set-aside.ts";
import { isUnkeptAtom } from "../state/unsent.ts";
import { openedAtom, type EditorSection, sectionAtom, showSection, statusAtom } from "../state/view.ts";
import { unsavedAtom, useFiles } from "../state/work.ts";
import { tellOf } from "../ui/dialogs.tsx";
import { Button } from "../ui/icon.tsx";
import { onShortcut } from "./shortcuts.ts";
import { TopBar } from "./top-bar.tsx";
import { otherLanguagesIn } from "../../core/edit/languages.ts";

interface SectionView {
  id: EditorSection;
  name: string;
  /** A section with no icon is not listed in the rail. */
  icon?: string;
  body: ReactNode;
}

function Status(): ReactNode {
  const status = useAtomValue(statusAtom);
  return (
    <div className="status" role="status">
      {status.text && <p key={status.count}>{status.text}</p>}
    </div>
  );
}

function Banners({ backend }: { backend: Folder | Repository }): ReactNode {
  const proposal = useAtomValue(proposalAtom);
  const isUnkept = useAtomValue(isUnkeptAtom);
  return (
    <>
      {isUnkept && (
        <p className="banner" data-severity="error" role="alert">
          This browser cannot keep your work, as its storage is full or switched off. Do not close or reload
          the window before you have saved or proposed it.
        </p>
      )}
      {backend.hasNewerSchemas && (
        <p className="banner" data-severity="warning" role="alert">
          This editor is older than the site, so it may take new fields for mistakes.{" "}
          {backend instanceof Repository
            ? "Reload this page once the site has been published again."
            : "Update labsite."}
        </p>
      )}
      {proposal && backend instanceof Repository && (
        <div className="banner">
          <span>{`Further changes go into the proposal “${proposal.title}”.`}</span>
          {proposal.remark && (
            <strong>{`${proposal.remark.by} has sent it back: ${proposal.remark.text}`}</strong>
          )}
          <Button className="button quiet" onClick={() => switchTo(backend, undefined).catch(tellOf)}>
            Start a new change
          </Button>
        </div>
      )}
    </>
  );
}

type Props = { backend: Folder | Repository; isHidden: boolean };

export function Workbench({ backend, isHidden }: Props): ReactNode {
  const [chosen, opened] = [useAtomValue(sectionAtom), useAtomValue(openedAtom)];
  const hasLanguages = otherLanguagesIn(useFiles()).length > 0;
  const hasChanges = useAtomValue(unsavedAtom).length > 0 || chosen === "changes";
  const hasSetAside = useAtomValue(setAsideAtom).length > 0;
  const isProposed = backend instanceof Repository;
  const host = isProposed && backend.host instanceof StaffHost ? backend.host : undefined;
  const history = isProposed && host && <HistoryPanel {...{ backend, host }} />;
  const sections: SectionView[] = [
    { id: "pages", name: "Pages", icon: "panels-top-left", body: <PagesPanel /> },
    { id: "tests", name: "Tests", icon: "table", body: <TestsPanel /> },
    { id: "find", name: "Find", icon: "search", body: <FindPanel /> },
    { id: "site", name: "Site", icon: "settings-2", body: <SitePanel /> },
    { id: "files", name: "Files", icon: "images", body: <FilesPanel /> },
    {
      id: "translations",
      name: "Languages",
      icon: hasLanguages ? "languages" : undefined,
      body: <TranslationsPanel />,
    },
    { id: "launch", name: "Launch", icon: "list-checks", body: <LaunchPanel host={host} /> },
    {
      id: "proposals",
      name: "Proposals",
      icon: isProposed ? "send" : undefined,
      body: isProposed && <ProposalsPanel backend={backend} />,
    },
    { id: "history", name: "History", icon: history ? "history" : undefined, body: history },
    { id: "changes", name: "Changes", icon: hasChanges ? "file-diff" : undefined, body: <ChangesPanel /> },
    {
      id: "set-aside",
      name: "Set aside",
      icon: hasSetAside ? "archive" : undefined,
      body: <SetAsidePanel />,
    },
    { id: "problems", name: "Problems", body: <ProblemsPanel /> },
  ];
  const { name = "", body } = sections.find(({ id }) => id === chosen) ?? {};

  useEffect(() => {
    if (isHidden) return undefined;
    addEventListener("keydown", onShortcut);
    return () => removeEventListener("keydown", onShortcut);
  }, [isHidden]);

  return (
    <div className="workbench" hidden={isHidden}>
      <TopBar backend={backend} />
      <main>
        <Banners backend={backend} />
        <nav className="rail" aria-label="Sections">
          <Button icon="megaphone" aria-haspopup="dialog" onClick={() => openNoticeForm(backend)}>
            {noticeFormName}
          </Button>
          {sections.map(
            ({ id, icon, name: label }) =>
              icon && (
                <Button key={id} icon={icon} aria-current={id === chosen} onClick={() => showSection(id)}>
                  {label}
                </Button>
              ),
          )}
        </nav>
        <section className="panel" aria-label="Editing">
          {opened ? (
            <FormPanel key={opened.origin.file} opened={opened} sectionName={name} />
          ) : (
            <div key={chosen} className="panel-body">
              <h2>{name}</h2>
              {body}
            </div>
          )}
        </section>
        <Preview onKey={onShortcut} />
        <Status />
      </main>
    </div>
  );
}
