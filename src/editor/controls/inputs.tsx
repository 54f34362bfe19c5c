// The kinds of field that one of the browser's own controls can edit.
import type { ComponentType, ReactNode } from "react";
import { gap } from "../../core/validate/text-rules.ts";
import { type Field, isRequired } from "../fields/field.ts";
import { humanised } from "../fields/words.ts";
import { wordsAt } from "../files/place.ts";
import { RichText } from "../rich/rich-text.tsx";
import type { Flavour } from "../rich/schemas.ts";
import { answer } from "../state/work.ts";
import type { ControlProps } from "./props.ts";

const textOf = ({ value, usual }: Field): string => wordsAt(value ?? usual);

export const flavourOf = ({ kind }: Field): Flavour =>
  kind === "markdown" || kind === "phrase" ? kind : "plain";

export function TextControl({ field, attributes }: ControlProps): ReactNode {
  const gaps = [...new Set(field.schema.description?.match(gap))];
  return (
    <RichText
      value={textOf(field)}
      flavour={flavourOf(field)}
      {...{ attributes, gaps }}
      onChange={(text) => answer(field, text)}
    />
  );
}

export const inputOfType = (type: string): ComponentType<ControlProps> =>
  function Input({ field, attributes }: ControlProps): ReactNode {
    return (
      <input
        {...attributes}
        type={type}
        step={type === "number" ? "any" : undefined}
        value={textOf(field)}
        onChange={({ target: { value, valueAsNumber } }) =>
          answer(field, value && type === "number" ? valueAsNumber : value)
        }
      />
    );
  };

export function ColourControl({ field, attributes }: ControlProps): ReactNode {
  const colour = textOf(field);
  return (
    <div className="buttons">
      <input
        {...attributes}
        type="text"
        spellCheck={false}
        value={colour}
        onChange={({ target }) => answer(field, target.value.trim())}
      />
      <input
        type="color"
        aria-label="Pick a colour"
        value={/^#[\da-f]{6}$/i.test(colour) ? colour : "#000000"}
        onChange={({ target }) => answer(field, target.value)}
      />
    </div>
  );
}

const thisYear = new Date().getFullYear();

/** A day with no year comes back every year. */
export function HolidayControl({ field, attributes }: ControlProps): ReactNode {
  const day = textOf(field);
  const isYearly = day.length === 5;
  const inFull = isYearly ? `${day === "02-29" ? 2028 : thisYear}-${day}` : day;
  return (
    <div className="buttons">
      <input
        {...attributes}
        type="date"
        value={inFull}
        onChange={({ target }) => answer(field, target.value.slice(isYearly ? -5 : 0))}
      />
      <label className="switch">
        <input
          type="checkbox"
          role="switch"
          checked={isYearly}
          disabled={!day}
          onChange={() => answer(field, isYearly ? inFull : day.slice(-5))}
        />
        Every year
      </label>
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
      onChange={() => answer(field, next)}
    />
  );
}

export function SelectControl({
  field,
  attributes,
  choices,
}: ControlProps & { choices: [value: string, label: string][] }): ReactNode {
  const value = textOf(field);
  return (
    <select {...attributes} value={value} onChange={({ target }) => answer(field, target.value)}>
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
      choices={(props.field.schema.enum ?? []).map((value) => [value, humanised(value)])}
    />
  );
}

export function TimeZoneControl(props: ControlProps): ReactNode {
  return (
    <SelectControl {...props} choices={Intl.supportedValuesOf("timeZone").map((zone) => [zone, zone])} />
  );
}
