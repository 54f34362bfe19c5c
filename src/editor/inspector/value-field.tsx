import { useAtomValue } from "jotai";
import { type ReactNode, useId } from "react";
import { constantsIn, constantsPath } from "../../core/translate/texts.ts";
import { controlFor } from "../controls/control.tsx";
import { flavourOf } from "../controls/inputs.tsx";
import { hasLeft, useHeld } from "../controls/typing.ts";
import { withAnswer } from "../fields/edits.ts";
import { type Field, fieldAt, isEntry, isRare } from "../fields/field.ts";
import { constantLabel, labelOf, helpFor } from "../fields/words.ts";
import { type Constant, constantsOf, expanded, filesShowing, wholeConstant } from "../files/constants.ts";
import { exactValueAt } from "../files/exact.ts";
import type { Files } from "../files/files.ts";
import { placeKey, wordsAt } from "../files/place.ts";
import { goTo } from "../state/view.ts";
import { change, filesAtom, savedAtom } from "../state/work.ts";
import { Button } from "../ui/icon.tsx";
import { ProblemList, useProblemsAt } from "./problems.tsx";
import { SharedNote } from "./shared-note.tsx";
import { Translations } from "./translations.tsx";

/** A field that only passes a constant on edits that constant, with its own kind of control. */
function editedField(field: Field, constant: Constant | undefined, files: Files, saved: Files): Field {
  const own = constant ? fieldAt(constant, files) : field;
  // A number stays one, also after it was left empty or half typed.
  const isNumber =
    own.file === constantsPath && [own, fieldAt(own, saved)].some(({ value }) => typeof value === "number");
  if (isNumber) return { ...own, kind: "number" };
  return constant && flavourOf(field) === "plain" ? { ...own, kind: field.kind, schema: field.schema } : own;
}

/** A text takes a number's digits as text. */
const separateValue = ({ kind }: Field, constant: Constant, files: Files): unknown =>
  kind === "number" ? exactValueAt(constant, files) : constant.typed;

function ConstantNote({ constant, field }: { constant: Constant; field: Field }): ReactNode {
  const files = useAtomValue(filesAtom);
  const isItself = placeKey(constant) === placeKey(field);
  const isWhole = wholeConstant(field.value, files) !== undefined;
  const subject = isItself
    ? "A shared value."
    : `${isWhole ? "This" : `“${expanded(constant.typed, files)}”`} is the shared value ${constantLabel(constant.name)}.`;
  return (
    <SharedNote files={filesShowing(constant.name, files)} subject={subject}>
      {isWhole && (
        <Button
          onClick={() =>
            change((all, saved) => withAnswer(all, field, separateValue(field, constant, all), saved))
          }
        >
          Use a separate value here
        </Button>
      )}
      {!isWhole && !isItself && <Button onClick={() => goTo(constant)}>Edit the shared value</Button>}
    </SharedNote>
  );
}

/** One text, number, switch or choice, with its label, its help and its problems. */
export function ValueField({ field, label = labelOf(field) }: { field: Field; label?: string }): ReactNode {
  const [files, saved, id] = [useAtomValue(filesAtom), useAtomValue(savedAtom), useId()];
  const [constant, holdConstant] = useHeld(wholeConstant(field.value, files));
  const edited = editedField(field, constant, files, saved);
  const [Control, holdControl] = useHeld(controlFor(edited));
  function hold(isHeld: boolean): void {
    holdConstant(isHeld);
    holdControl(isHeld);
  }
  const problems = useProblemsAt(field, constant);
  const help = isEntry(field) ? "" : helpFor(field, files);
  const names = constantsIn(wordsAt(field.value));
  const related = [...constantsOf(files).values()].filter(
    (each) => names.includes(each.name) || placeKey(each) === placeKey(field),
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
      <Translations field={edited} />
    </div>
  );
}
