import type { ChangeEvent, ComponentType, ReactNode } from "react";
import { fileEndings, fileLimits } from "../model/inquiry/form-errors.ts";
import { type AskedField, longestAnswer, type Wording } from "../model/inquiry/form.ts";
import type { RichText } from "../model/content/rich-text.ts";
import { isTicked } from "../model/inquiry/submission.ts";
import { fillGaps } from "../model/content/wording.ts";

/** What all the fields of a form share. */
export interface FieldState {
  wording: Wording;
  answers: URLSearchParams;
  /** Set while sending, since success clears the form and would lose anything typed meanwhile. */
  isLocked?: boolean;
  Help: ComponentType<{ text: RichText }>;
  onChange(name: string, answers: string[]): void;
  /** Called with the files of one pick, which add to those before. */
  onFiles(name: string, files: File[]): void;
}

interface Props extends FieldState {
  id: string;
  field: AskedField;
  error?: string;
  hasFocus?: boolean;
  /** Under the control. */
  children?: ReactNode;
}

/** What gives each field its keyboard on a phone, and lets a browser fill it in. */
const inputKinds = new Map<string, { type?: string; inputMode?: "decimal"; autoComplete?: string }>([
  ["email", { type: "email", autoComplete: "email" }],
  ["phone", { type: "tel", autoComplete: "tel" }],
  ["number", { inputMode: "decimal" }],
  ["date", { type: "date" }],
  ["text name", { autoComplete: "name" }],
  ["text company", { autoComplete: "organization" }],
  ["text address", { autoComplete: "address-line1" }],
]);

/** With more choices than this, a select is used. */
const mostShownChoices = 5;

export function FormField({ id, field, error, hasFocus, children, ...state }: Props): ReactNode {
  const { wording, answers, isLocked, Help, onChange, onFiles } = state;
  const { name, kind, label, help, example, required, choices = [], choiceLabels = choices } = field;
  const limit =
    kind === "file"
      ? fillGaps(wording.fileLimits, fileLimits)
      : kind === "long-text" && fillGaps(wording.limit, { max: longestAnswer(field) });
  const describedBy =
    [error && "error", help && "help", limit && "limit"]
      .flatMap((part) => (part ? `${id}_${part}` : []))
      .join(" ") || undefined;
  const shared = {
    name,
    required,
    autoFocus: hasFocus,
    "aria-invalid": error ? true : undefined,
    "aria-describedby": describedBy,
  };
  const typed = {
    ...shared,
    id,
    value: answers.get(name) ?? "",
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>) =>
      onChange(name, [target.value]),
  };
  const words = (
    <>
      {label}
      {!required && <span className="optional">{` (${wording.optional})`}</span>}
    </>
  );
  const helpLine = help && (
    <p id={`${id}_help`} className="field-help">
      <Help text={help} />
    </p>
  );
  const notes = (
    <>
      {error && (
        <p id={`${id}_error`} className="field-error">
          {error}
        </p>
      )}
      {limit && (
        <p id={`${id}_limit`} className="fine-print">
          {limit}
        </p>
      )}
      {children}
    </>
  );

  if (kind === "consent") {
    return (
      <div className="field">
        <label className="tick">
          <input
            {...shared}
            type="checkbox"
            value="yes"
            checked={isTicked(name, answers)}
            disabled={isLocked}
            onChange={({ target }) => onChange(name, target.checked ? ["yes"] : [])}
          />
          <span>{words}</span>
        </label>
        {helpLine}
        {notes}
      </div>
    );
  }

  // An optional choice is a select, since a radio button cannot be cleared again.
  if (kind === "choices" || (kind === "choice" && required && choices.length <= mostShownChoices)) {
    const chosen = answers.getAll(name);
    const isSingle = kind === "choice";
    const toggled = (choice: string): string[] =>
      isSingle ? [choice] : choices.filter((each) => chosen.includes(each) !== (each === choice));
    return (
      <fieldset className="field">
        <legend>{words}</legend>
        {helpLine}
        {choices.map((choice, index) => (
          <label key={choice} className="tick">
            <input
              {...shared}
              required={isSingle}
              autoFocus={hasFocus && index === 0}
              type={isSingle ? "radio" : "checkbox"}
              value={choice}
              checked={chosen.includes(choice)}
              disabled={isLocked}
              onChange={() => onChange(name, toggled(choice))}
            />
            <span>{choiceLabels[index]}</span>
          </label>
        ))}
        {notes}
      </fieldset>
    );
  }

  function control(): ReactNode {
    // No maxlength attribute: it would cut pasted text without a word.
    const text = { ...typed, placeholder: example, readOnly: isLocked };
    if (kind === "long-text") return <textarea {...text} />;
    if (kind === "file") {
      return (
        <input
          {...shared}
          id={id}
          type="file"
          multiple
          accept={fileEndings.join()}
          disabled={isLocked}
          onChange={({ target }) => onFiles(name, [...(target.files ?? [])])}
        />
      );
    }
    if (kind !== "choice")
      return <input type="text" {...(inputKinds.get(kind) ?? inputKinds.get(`${kind} ${name}`))} {...text} />;
    return (
      <select {...typed} disabled={isLocked}>
        <option value="">{wording.choose}</option>
        {choices.map((choice, index) => (
          <option key={choice} value={choice}>
            {choiceLabels[index]}
          </option>
        ))}
      </select>
    );
  }
  const isShort =
    !help && (["email", "phone", "number", "date"].includes(kind) || ["name", "company"].includes(name));
  return (
    <div className={isShort ? "field short" : "field"}>
      <label htmlFor={id}>{words}</label>
      {helpLine}
      {control()}
      {notes}
    </div>
  );
}
