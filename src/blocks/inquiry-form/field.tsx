import type { ReactNode } from "react";
import { useSite } from "../../engine/contexts.ts";
import { type InquiryField, inputKinds } from "../../model/inquiry.ts";
import { fill } from "../../model/wording.ts";

interface Props {
  id: string;
  field: InquiryField;
  value: string;
  error?: string;
  /** While sending, since success clears the form and would take new words with it. */
  isLocked: boolean;
  onChange(field: InquiryField, value: string): void;
}

export function Field({ id, field, value, error, isLocked, onChange }: Props): ReactNode {
  const { fields, limit } = useSite().inquiry;
  const { label, example, maxLength } = fields[field];
  const isLong = field === "description";
  const Control = isLong ? "textarea" : "input";
  const [limitId, errorId] = [`${id}_limit`, `${id}_error`];
  // No maxlength attribute: it would cut pasted text without a word.
  return (
    <div className={`field field-${field}`}>
      <label htmlFor={id}>{label}</label>
      <Control
        {...inputKinds[field]}
        id={id}
        name={field}
        value={value}
        placeholder={example}
        required
        readOnly={isLocked}
        aria-invalid={error ? true : undefined}
        aria-describedby={[error && errorId, isLong && limitId].filter(Boolean).join(" ") || undefined}
        onChange={({ target }) => onChange(field, target.value)}
      />
      {error && (
        <p id={errorId} className="field-error">
          {error}
        </p>
      )}
      {isLong && (
        <p id={limitId} className="fine-print">
          {fill(limit, { max: maxLength })}
        </p>
      )}
    </div>
  );
}
