import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import {
  type ChangedConstant,
  constantsChangedSince,
  withEarlierConstant,
  withPageVersion,
} from "../../core/edit/earlier-versions.ts";
import { isText, isTranslationFile, fileOfRoute, topFiles } from "../../core/read/inventory.ts";
import { constantLabel } from "../../core/schema/labels.ts";
import type { PageVersion } from "../../model/api/staff.ts";
import { type Repository, reviewLink } from "../backends/repository.ts";
import type { StaffHost } from "../backends/staff/host.ts";
import { propose } from "../saving/propose.tsx";
import { writtenTime } from "../saving/standing.tsx";
import { followOthers, switchTo } from "../saving/switching.ts";
import { findingsAtom } from "../state/checking.ts";
import { routeAtom } from "../state/view.ts";
import { change, filesAtom, store, useFiles } from "../state/work.ts";
import { DialogForm } from "../ui/dialog-form.tsx";
import { ask, tellOf } from "../ui/dialogs.tsx";
import { Button } from "../ui/icon.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Waiting } from "../ui/waiting.tsx";
import { fileLabel } from "../wording/labels.ts";
import { ProposalCard } from "./proposals.tsx";

type Props = { backend: Repository; host: StaffHost };

/** Resolves to the names of those that are to go back too. */
const askAboutConstants = (changed: ChangedConstant[]): Promise<string[] | undefined> =>
  ask<string[]>("Shared values have changed since", (answer) => (
    <DialogForm
      action="Go on"
      onSubmit={(valueOf) =>
        answer(changed.map(({ name }) => name).filter((name) => valueOf(name) === "earlier"))
      }
    >
      <p>Other pages may show these too, and change with them. Choose which to keep.</p>
      {changed.map((constant) => (
        <fieldset key={constant.name} className="conflict">
          <legend>{constantLabel(constant.name)}</legend>
          {(["present", "earlier"] as const).map((when) => (
            <label key={when}>
              <input type="radio" name={constant.name} value={when} required />
              <strong>{when === "present" ? "As it is now" : "As it was"}</strong>{" "}
              <span>{constant[when]}</span>
            </label>
          ))}
        </fieldset>
      ))}
    </DialogForm>
  ));

async function bringBack(
  { backend, host }: Props,
  { head, paths, mergedAt = "" }: PageVersion,
  title: string,
): Promise<void> {
  const { files: earlier } = await host.trees.read(head);
  await switchTo(backend, undefined);
  const changed = constantsChangedSince(store.get(filesAtom), earlier, paths);
  const chosen = changed.length > 0 ? await askAboutConstants(changed) : [];
  if (!chosen) return;
  change((files) =>
    chosen.reduce(
      (all, name) => withEarlierConstant(all, earlier, name),
      withPageVersion(files, earlier, paths),
    ),
  );
  await propose(backend, { suggested: `Bring back “${title}” as of ${writtenTime(mergedAt)}` });
}

function Versions({ route, sources, ...props }: Props & { route: string; sources: string[] }): ReactNode {
  const { value, ...waiting } = useLoaded(() =>
    followOthers(props.backend).then(() => props.host.historyOf(sources)),
  );
  const files = useFiles();
  const title = fileLabel(fileOfRoute(route), files);
  function partName(path: string): string {
    if (path === sources[0]) return "The page";
    if (isTranslationFile(path)) return `The translation (${path.split("/")[1]})`;
    return isText(path)
      ? `The shared text “${fileLabel(path, files)}”`
      : `The file ${fileLabel(path, files)}`;
  }
  if (!value) return <Waiting text="Reading the history…" {...waiting} />;
  return (
    <>
      <h3>{title}</h3>
      <p className="help">
        {value.length > 0
          ? "Each published change to the page that is shown, the newest first."
          : "This page has not been published yet."}
      </p>
      <ol className="stack">
        {value.map((version, index) => (
          <ProposalCard key={version.name} proposal={version}>
            <ul className="plain-list" aria-label="What changed">
              {[...new Set(version.files.map(partName))].map((name) => (
                <li key={name}>{name}</li>
              ))}
              {version.constants.map(({ name, before, after }) => (
                <li key={name}>{`${constantLabel(name)}: from “${before}” to “${after}”`}</li>
              ))}
            </ul>
            <div className="buttons">
              <a className="button" href={`${reviewLink(version.name)}&page=${route}`}>
                Before and after
              </a>
              {index > 0 && (
                <Button icon="history" onClick={() => bringBack(props, version, title).catch(tellOf)}>
                  Bring this version back
                </Button>
              )}
            </div>
          </ProposalCard>
        ))}
      </ol>
    </>
  );
}

/** The history of the page that is shown. A page that it holds in a tab has a history of its own. */
export function HistoryPanel(props: Props): ReactNode {
  const [route, { pages, of }] = [useAtomValue(routeAtom), useAtomValue(findingsAtom)];
  const shown = pages.find((page) => page.route === route)?.files ?? [];
  const included = shown.filter((path) => !path.startsWith("pages/") && !topFiles.includes(path));
  if (!of) return <p className="help">Checking…</p>;
  if (!of.has(fileOfRoute(route)))
    return <p className="help">Go to one of the site's pages to see its history.</p>;
  return <Versions key={route} {...props} route={route} sources={[fileOfRoute(route), ...included]} />;
}
