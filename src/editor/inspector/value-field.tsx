import { useAtomValue } from "jotai";
import { type ReactNode, useId } from "react";
import { renameConstant } from "../actions/rename-constant.tsx";
import { controlFor } from "../controls/control.tsx";
import { flavourOf } from "../controls/inputs.tsx";
import { hasLeft, useHeld } from "../state/typing.ts";
import { type Field, isEntry, isRare } from "../../core/schema/field.ts";
import { helpFor, labelOf } from "../wording/labels.ts";
import { constantsOf, filesShowing } from "../../core/edit/constants.ts";
import type { Files } from "../../core/edit/files.ts";
import { placeKey } from "../../model/content/place.ts";
import { goTo } from "../state/view.ts";
import { change, fieldAt, savedAtom, useFiles } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { ProblemList, useProblemsAt } from "../ui/problems.tsx";
import { SharedNote } from "../controls/shared-note.tsx";
import { Translations } from "../controls/translations.tsx";
import { withSeparateValue } from "../../core/edit/constant-edits.ts";
import { type Constant, constantsIn, constantsPath } from "../../core/read/constants.ts";
import { asTyped, placeOf } from "../../core/read/json-node.ts";
import { wordsAt } from "../../model/content/json.ts";
import { constantLabel } from "../../core/schema/labels.ts";

/** A field whose whole value is a constant edits that constant, with the field's own kind of control. */
function editedField(field: Field, constant: Constant | undefined, files: Files, saved: Files): Field {
  const own = constant ? fieldAt(placeOf(constant.node), files) : field;
  // A numeric constant keeps its number control, even while it is empty or half typed.
  const isNumber =
    own.file === constantsPath && [own, fieldAt(own, saved)].some(({ value }) => typeof value === "number");
  if (isNumber) return { ...own, kind: "number" };
  return constant && flavourOf(field) === "plain" ? { ...own, kind: field.kind, schema: field.schema } : own;
}

function ConstantNote({ constant, field }: { constant: Constant; field: Field }): ReactNode {
  const files = useFiles();
  const isItself = placeKey(placeOf(constant.node)) === placeKey(field);
  const isWhole = constantsOf(files).whole(field.value) !== undefined;
  const subject = isItself
    ? "A shared value."
    : `${isWhole ? "This" : `“${asTyped(constant.node)}”`} is the shared value ${constantLabel(constant.name)}.`;
  return (
    <>
      <SharedNote files={filesShowing(constant.name, files)} subject={subject}>
        {isWhole && (
          <Button onClick={() => change((all, saved) => withSeparateValue(all, field, saved))}>
            Use a separate value here
          </Button>
        )}
      </SharedNote>
      {(isItself || !isWhole) && (
        <div className="buttons">
          <Button
            className="button quiet"
            onClick={() => (isItself ? renameConstant(constant) : goTo(placeOf(constant.node)))}
          >
            {isItself ? "Rename" : "Edit the shared value"}
          </Button>
        </div>
      )}
    </>
  );
}

/** One text, number, switch or choice, with its label, its help and its problems. */
export function ValueField({ field, label = labelOf(field) }: { field: Field; label?: string }): ReactNode {
  const [files, saved, id] = [useFiles(), useAtomValue(savedAtom), useId()];
  const [constant, holdConstant] = useHeld(constantsOf(files).whole(field.value));
  const edited = editedField(field, constant, files, saved);
  const [Control, holdControl] = useHeld(controlFor(edited));
  function hold(isHeld: boolean): void {
    holdConstant(isHeld);
    holdControl(isHeld);
  }
  const problems = useProblemsAt(field, constant && placeOf(constant.node));
  const help = helpFor(field);
  const names = constantsIn(wordsAt(field.value));
  const related = [...constantsOf(files).all.values()].filter(
    (each) => names.includes(each.name) || placeKey(placeOf(each.node)) === placeKey(field),
  );
  const attributes = {
    id,
    "aria-labelledby": `${id}-label`,
    "aria-describedby": `${id}-problems${help ? ` ${id}-help` : ""}`,
    "aria-invalid": problems.some(({ severity }) => severity === "error") || undefined,
  };
  return (
    <div
      className={field.schema.type === "boolean" ? "field with-switch" : "field"}
      data-place={placeKey(field)}
      data-unwritten={(field.value === "" && !isRare(field)) || undefined}
      onFocus={() => hold(true)}
      onBlur={(event) => hasLeft(event) && hold(false)}
    >
      {/* A label cannot name an editable text by "for". */}
      <label
        id={`${id}-label`}
        className={isEntry(field) ? "visually-hidden" : undefined}
        onClick={() => {
          const control = document.getElementById(id);
          if (control?.matches("[role=switch]")) control.click();
          control?.focus();
        }}
      >
        {label}
      </label>
      <Control key={constant?.name} field={edited} attributes={attributes} />
      {help && (
        <p id={`${id}-help`} className="help">
          {help}
        </p>
      )}
      <ProblemList id={`${id}-problems`} problems={problems} />
      {related.map((each) => (
        <ConstantNote key={each.name} constant={each} field={field} />
      ))}
      <Translations field={edited} label={label} />
    </div>
  );
}
