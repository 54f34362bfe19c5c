import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import { formatCount } from "../../core/problems/phrasing.ts";
import type { Field } from "../../core/schema/field.ts";
import { subjectOfNote } from "../../core/edit/stand-in-notes.ts";
import { withoutUnused } from "../../core/edit/unused.ts";
import { adviceInForm, trailText } from "../wording/labels.ts";
import type { Files } from "../../core/edit/files.ts";
import { isNote } from "../inspector/notes.tsx";
import { isCheckingAtom, isTranslationDueAtom, useProblems } from "../state/checking.ts";
import { showStatus, showSection } from "../state/view.ts";
import { change, fieldAt, useFiles } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { Row } from "../ui/row.tsx";
import type { Problem } from "../../core/problems/problems.ts";
import { definitions } from "../setup.ts";

/** What a finding is about, and the field that it leads to. */
function fieldsOfFinding(finding: Problem, files: Files): [subject: Field, target?: Field] {
  const { file, path, lacks } = finding;
  const field = fieldAt({ file, path: lacks ? [...path, lacks] : path }, files);
  if (!isNote(field) || !field.parent) return [field];
  return [field.parent, field.kind === "placeholder" ? subjectOfNote(field) : undefined];
}

export function FindingList({ findings }: { findings: Problem[] }): ReactNode {
  const files = useFiles();
  return (
    <ul className="entries" hidden={findings.length === 0}>
      {findings.map((finding, index) => {
        const [subject, target = subject] = fieldsOfFinding(finding, files);
        const title = adviceInForm(finding).message;
        return (
          <li key={index}>
            <Row place={target} title={title} detail={trailText(subject, files)} isProblem />
          </li>
        );
      })}
    </ul>
  );
}

export function ProblemsPanel(): ReactNode {
  const [problems, isChecking] = [useProblems(), useAtomValue(isCheckingAtom)];
  const isTranslationDue = useAtomValue(isTranslationDueAtom);
  const errors = problems.filter(({ severity }) => severity === "error");
  const unused = problems.filter(({ topic }) => topic === "unused");
  const warnings = problems.filter((problem) => !errors.includes(problem) && !unused.includes(problem));
  function clearUp(): void {
    change((files) => withoutUnused(files, unused, definitions));
    showStatus(`Deleted ${formatCount(unused.length, "unused thing")}.`);
  }
  return (
    <>
      {problems.length === 0 && !isTranslationDue && (
        <p className="help">{isChecking ? "Checking…" : "The check has found nothing wrong."}</p>
      )}
      {errors.length > 0 && <h3>Mistakes, which stop a change from being published</h3>}
      <FindingList findings={errors} />
      {warnings.length > 0 && <h3>Warnings</h3>}
      <FindingList findings={warnings} />
      {isTranslationDue && (
        <>
          <h3>The translations have fallen behind</h3>
          <p className="help">
            Visitors see the original meanwhile, so this stops no change from being published.
          </p>
          <div className="buttons">
            <Button icon="languages" onClick={() => showSection("translations")}>
              Bring them up to date
            </Button>
          </div>
        </>
      )}
      {unused.length > 0 && (
        <>
          <h3>No longer used</h3>
          <FindingList findings={unused} />
          <div className="buttons">
            <Button icon="trash-2" disabled={isChecking} onClick={clearUp}>
              Delete all that is unused
            </Button>
          </div>
        </>
      )}
    </>
  );
}
