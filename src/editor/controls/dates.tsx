// Days and times, in the browser's own controls.
import { type ComponentType, type ReactNode, useState } from "react";
import { setFieldValue } from "../state/work.ts";
import type { ControlProps } from "./props.ts";
import { wordsAt } from "../../model/content/json.ts";

/** Stands for a half-typed day or time, so that the check asks for the rest. The browser only gives "" for one. */
const unfinished = "unfinished";

interface Props extends Pick<ControlProps, "attributes"> {
  type: "date" | "time";
  value: string;
  onChange(value: string): void;
}

function PartsInput({ type, value, attributes, onChange }: Props): ReactNode {
  const typedIn = (input: HTMLInputElement): string => (input.validity.badInput ? unfinished : input.value);
  return (
    <input
      {...attributes}
      type={type}
      // Without a maximum, the browser lets the year take six digits.
      max={type === "date" ? "9999-12-31" : undefined}
      value={value === unfinished ? "" : value}
      onChange={({ target }) => onChange(typedIn(target))}
      // The browser reports no change between empty and half-typed.
      onKeyUp={({ currentTarget }) => {
        const typed = typedIn(currentTarget);
        if ((typed === unfinished) !== (value === unfinished)) onChange(typed);
      }}
    />
  );
}

export const controlOfParts = (type: Props["type"]): ComponentType<ControlProps> =>
  function PartsControl({ field, attributes }: ControlProps): ReactNode {
    const value = wordsAt(field.value ?? field.usual);
    return <PartsInput {...{ type, value, attributes }} onChange={(typed) => setFieldValue(field, typed)} />;
  };

const [thisYear, leapYear] = [String(new Date().getFullYear()), "2028"];

/** A day with no year comes back every year. */
export function HolidayControl({ field, attributes }: ControlProps): ReactNode {
  const day = wordsAt(field.value);
  // These are kept in state, so that they survive while the day is only half typed.
  const [year, setYear] = useState(day === "02-29" ? leapYear : thisYear);
  const [isYearly, setIsYearly] = useState(false);
  const [isWhole, hasNoYear] = [/^(\d{4}-)?\d\d-\d\d$/.test(day), day.length === "12-25".length];
  if (isWhole && isYearly !== hasNoYear) setIsYearly(hasNoYear);
  const inFull = isWhole && hasNoYear ? `${year}-${day}` : day;

  function store(typed: string, yearly: boolean): void {
    const [, typedYear, monthAndDay] = /^(\d{4})-(.+)/.exec(typed) ?? [];
    if (typedYear) setYear(typedYear);
    setIsYearly(yearly);
    setFieldValue(field, (yearly && monthAndDay) || typed);
  }

  return (
    <div className="buttons">
      <PartsInput
        type="date"
        value={inFull}
        attributes={attributes}
        onChange={(typed) => store(typed, isYearly)}
      />
      <label className="switch">
        <input type="checkbox" role="switch" checked={isYearly} onChange={() => store(inFull, !isYearly)} />
        Every year
      </label>
    </div>
  );
}
