import { useAtomValue } from "jotai";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { fileOfRoute, isText, topFiles } from "../../core/read/inventory.ts";
import { isEntry, isGroup, trailTo } from "../../core/schema/field.ts";
import { helpFor, labelOf, titleOf } from "../wording/labels.ts";
import { type Place, placeKey } from "../../model/content/place.ts";
import { addConstant } from "../actions/add-constant.tsx";
import { fileActions } from "../actions/file-actions.tsx";
import { useProblems } from "../state/checking.ts";
import { goTo, type OpenPlace, routeAtom } from "../state/view.ts";
import { fieldAt, useFiles } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { Menu } from "../ui/menu.tsx";
import { deleteOpenEntry } from "./entry-actions.ts";
import { FileText } from "./file-text.tsx";
import { focusOn } from "./focus.ts";
import { Fields } from "./group.tsx";
import { SharedNote } from "../controls/shared-note.tsx";
import { ValueField } from "./value-field.tsx";
import { constantsPath } from "../../core/read/constants.ts";
import { hasOwnForm } from "./own-form.ts";
import { MediaFileForm } from "./media-file.tsx";

function useSubject(file: string, isPicked?: boolean): string | undefined {
  const route = useAtomValue(routeAtom);
  if (file.startsWith("faqs/")) return "These questions are shared.";
  if (file.startsWith("forms/")) return "This form is shared.";
  return isPicked && file.startsWith("pages/") && file !== fileOfRoute(route)
    ? "This comes from a page that is shown in a tab."
    : undefined;
}

interface Props {
  opened: OpenPlace;
  sectionName: string;
}

/** The form that holds a place, under the way that leads to it. */
export function FormPanel({ opened, sectionName }: Props): ReactNode {
  const [files, problems] = [useFiles(), useProblems()];
  const panel = useRef<HTMLDivElement>(null);
  const [{ file }, { origin }] = [opened.place, opened];
  const trail = trailTo(fieldAt(opened.place, files));
  const forms = trail.filter(
    (field) => hasOwnForm(field) && (!field.parent || (field.value ?? field.usual) !== undefined),
  );
  const form = forms.at(-1) ?? fieldAt({ file, path: [] }, files);
  const subject = useSubject(file, opened.picked !== undefined);
  const help = helpFor(form);
  const isBroken = isText(file) && files.has(file) && trail[0]?.value === undefined;
  // A broken file stays in the text view while it is being corrected, even once it parses again.
  const [isAsText, setIsAsText] = useState(false);
  if (isBroken && !isAsText) setIsAsText(true);
  const isGone = !files.has(file) && !topFiles.includes(file);
  const hasNoField = (problem: Place): boolean =>
    problem.file === file && Object.keys(fieldAt(problem, files).schema).length === 0;

  useEffect(() => {
    // The timer waits until the controls have been rendered.
    const timer = setTimeout(() => panel.current && focusOn(panel.current, trail, form, opened.picked));
    return () => clearTimeout(timer);
    // oxlint-disable-next-line exhaustive-deps -- once for each time that a place is opened
  }, [origin]);

  function body(): ReactNode {
    if (isGone) return <p className="help">This is no longer part of the site.</p>;
    if (!isText(file)) return <MediaFileForm path={file} />;
    if (isAsText) return <FileText file={file} />;
    return isGroup(form) ? <Fields group={form} /> : <ValueField field={form} />;
  }

  return (
    <div ref={panel} className="panel-body">
      <nav className="trail" aria-label="Where you are">
        <Button className="button quiet" icon="chevron-left" onClick={() => goTo()}>
          {sectionName}
        </Button>
        {forms.slice(0, -1).map((above) => (
          <Button key={placeKey(above)} className="button quiet" onClick={() => goTo(above)}>
            {titleOf(above, files)}
          </Button>
        ))}
      </nav>
      <div className="panel-head">
        <h2 tabIndex={-1}>{isEntry(form) && form.kind !== "block" ? labelOf(form) : titleOf(form, files)}</h2>
        {!isGone && isText(file) && (
          <Menu
            label="More actions"
            items={[
              ...(form.parent ? [] : fileActions(file)),
              isEntry(form) && ["Delete", "trash-2", () => deleteOpenEntry(form)],
              [isAsText ? "Show the form" : "Show as text", "code", () => setIsAsText(!isAsText)],
            ]}
          />
        )}
      </div>
      {form.parent && help && <p className="help">{help}</p>}
      {!topFiles.includes(file) && <SharedNote files={[file]} subject={subject} />}
      {!isAsText && problems.some(hasNoField) && (
        <button type="button" className="problem" data-severity="error" onClick={() => setIsAsText(true)}>
          This file holds something that no form can show. Open it as text to see what.
        </button>
      )}
      <div key={origin.path.slice(0, form.path.length).join()} className="stack">
        {body()}
      </div>
      {file === constantsPath && !isAsText && (
        <Button className="button quiet" icon="plus" onClick={() => addConstant(form)}>
          Add shared value
        </Button>
      )}
    </div>
  );
}
