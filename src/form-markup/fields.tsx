import type { ReactNode } from "react";
import type { FormErrors } from "../model/inquiry/form-errors.ts";
import { type AskedField, describeForm, type Form, withoutFileFields } from "../model/inquiry/form.ts";
import { extras } from "../model/inquiry/submission.ts";
import { FormField, type FieldState } from "./field.tsx";

interface Props extends FieldState {
  /** Keeps the ids of two forms apart. */
  idPrefix: string;
  form: Form;
  errors: FormErrors;
  page: string;
  cameFrom?: string;
  /** A page from the server has no script to move the focus. */
  focusesError?: boolean;
  /** Stands in place of each file field, where files cannot be sent. */
  noFiles?: string;
  underFiles(field: AskedField): ReactNode;
}

/** A form's fields, alike in the page and in the server's answer to a visitor without scripts. */
export function FormFields(props: Props): ReactNode {
  const { idPrefix, form, errors, page, cameFrom, focusesError, noFiles, underFiles, ...state } = props;
  const { wording, answers, onChange } = state;
  const [firstFaulty] = errors.keys();
  const asked = (noFiles ? withoutFileFields(form) : form).fields;
  return (
    <>
      <p className="fine-print">
        {asked.every(({ required }) => required) ? wording.required : wording.someRequired}
      </p>
      <input type="hidden" name={extras.page} value={page} />
      <input type="hidden" name={extras.form} value={describeForm(form)} />
      {cameFrom && <input type="hidden" name={extras.cameFrom} value={cameFrom} />}
      {form.fields.map((field) =>
        asked.includes(field) ? (
          <FormField
            key={field.name}
            {...state}
            id={`${idPrefix}_${field.name}`}
            field={field}
            error={errors.get(field.name)}
            hasFocus={focusesError && field.name === firstFaulty}
          >
            {field.kind === "file" && underFiles(field)}
          </FormField>
        ) : (
          <p key={field.name} className="field-help">
            <strong>{field.label}:</strong> {noFiles}
          </p>
        ),
      )}
      {/* No browser fills in what it does not show, and many robots fill in everything. */}
      <label hidden>
        {wording.trap}
        <input
          type="text"
          name={extras.trap}
          autoComplete="off"
          tabIndex={-1}
          value={answers.get(extras.trap) ?? ""}
          onChange={({ target }) => onChange(extras.trap, [target.value])}
        />
      </label>
    </>
  );
}
