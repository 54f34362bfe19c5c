// The kinds of field that one of the browser's own controls can edit.
import type { ReactNode } from "react";
import { gap } from "../../core/validate/text-rules.ts";
import { type Field, isRequired } from "../../core/schema/field.ts";
import { RichTextInput } from "./rich-text.tsx";
import type { InputFlavour } from "../rich/schemas.ts";
import { setFieldValue } from "../state/work.ts";
import { TextInput } from "../ui/text-input.tsx";
import type { ControlProps } from "./props.ts";
import { useDraft } from "../state/typing.ts";
import { typedText } from "../../core/edit/fields.ts";
import { flavourOfKind } from "../../core/markdown/parse.ts";
import { humanize } from "../../core/schema/labels.ts";

export const flavourOf = ({ kind }: Field): InputFlavour => flavourOfKind(kind) ?? "plain";

export function TextControl({ field, attributes }: ControlProps): ReactNode {
  const gaps = [...new Set(field.schema.description?.match(gap))];
  return (
    <RichTextInput
      value={typedText(field)}
      flavour={flavourOf(field)}
      {...{ attributes, gaps }}
      onChange={(text) => setFieldValue(field, text)}
    />
  );
}

/** A line that is not for reading, such as a phone number or a name for programs. */
export function LineControl({ field, attributes }: ControlProps): ReactNode {
  const { text, keep, onBlur } = useDraft(typedText(field));
  return (
    <TextInput
      {...attributes}
      type={field.kind === "phone" ? "tel" : "text"}
      spellCheck={false}
      value={text}
      onChange={({ target }) => {
        keep(target.value);
        setFieldValue(field, target.value.trim());
      }}
      onBlur={onBlur}
    />
  );
}

export function ColourControl(props: ControlProps): ReactNode {
  const colour = typedText(props.field);
  return (
    <div className="buttons">
      <LineControl {...props} />
      <input
        type="color"
        aria-label="Pick a colour"
        value={/^#[\da-f]{6}$/i.test(colour) ? colour : "#000000"}
        onChange={({ target }) => setFieldValue(props.field, target.value)}
      />
    </div>
  );
}

/** Switching back to what holds anyway takes the field out of the file again. */
export function SwitchControl({ field, attributes }: ControlProps): ReactNode {
  const usual = field.usual ?? field.schema.default ?? false;
  const isOn = (field.value ?? usual) === true;
  const next = !isOn === usual && !isRequired(field) ? undefined : !isOn;
  return (
    <input
      {...attributes}
      type="checkbox"
      role="switch"
      checked={isOn}
      onChange={() => setFieldValue(field, next)}
    />
  );
}

export function SelectControl({
  field,
  attributes,
  choices,
}: ControlProps & { choices: [value: string, label: string][] }): ReactNode {
  const value = typedText(field);
  return (
    <select {...attributes} value={value} onChange={({ target }) => setFieldValue(field, target.value)}>
      {(!isRequired(field) || !value) && (
        <option value="">{isRequired(field) ? "Choose…" : "Not set"}</option>
      )}
      {value && !choices.some(([each]) => each === value) && <option>{value}</option>}
      {choices.map(([each, label]) => (
        <option key={each} value={each}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function ChoiceControl(props: ControlProps): ReactNode {
  return (
    <SelectControl
      {...props}
      choices={(props.field.schema.enum ?? []).map((value) => [value, humanize(value)])}
    />
  );
}

export function TimeZoneControl(props: ControlProps): ReactNode {
  return (
    <SelectControl {...props} choices={Intl.supportedValuesOf("timeZone").map((zone) => [zone, zone])} />
  );
}
